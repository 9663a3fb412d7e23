import type { Area } from '@contract/settings/areas.ts';
import { useEffect, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useZodForm } from '@/lib/form.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import type { Holiday } from './api/use-holidays.ts';
import { usePreviewClosure } from './api/use-preview-closure.ts';
import { PreviewDialog } from './preview-dialog.tsx';
import { startingValues, typedClosure } from './typed-closure.ts';

interface ClosureFormProps {
  areas: Area[];
  today: string | undefined;
  /** A holiday that the form starts filled in for. */
  holiday: Holiday | undefined;
  onAnnounced: () => void;
}

export function ClosureForm({ areas, today, holiday, onAnnounced }: ClosureFormProps): ReactNode {
  const preview = usePreviewClosure();
  const { form, field, submit, isSubmitting, failure } = useZodForm(
    typedClosure,
    startingValues(holiday),
  );
  const [action, everyArea] = useWatch({ control: form.control, name: ['action', 'everyArea'] });
  const { error: areasError, ...areaBox } = field('areaIds');

  useEffect(() => {
    if (holiday) form.setFocus('from');
  }, [holiday, form]);

  return (
    <>
      <form noValidate className="space-y-4" onSubmit={submit(preview.mutateAsync)}>
        <div className="grid gap-3 min-[380px]:grid-cols-2">
          <TextField label="First day" type="date" min={today} {...field('from')} />
          <TextField
            label="Last day"
            type="date"
            min={today}
            hint="Blank for one day."
            {...field('to')}
          />
        </div>
        <FieldGroup
          label="Where"
          error={areasError}
          className="grid grid-cols-2 gap-x-3 sm:grid-cols-3"
        >
          <Checkbox label="Every area" className="col-span-full" {...field('everyArea')} />
          {!everyArea &&
            areas.map(({ id, name }) => <Checkbox key={id} label={name} value={id} {...areaBox} />)}
        </FieldGroup>
        <FieldGroup label="What happens to the pickups">
          <Checkbox type="radio" value="skip" label="Skip them" {...field('action')} />
          <Checkbox
            type="radio"
            value="move"
            label="Move them to another day"
            {...field('action')}
          />
        </FieldGroup>
        {action === 'move' ? (
          <TextField key="move" label="Move to" type="date" min={today} {...field('moveTo')} />
        ) : (
          <TextField
            key="skip"
            label="Credit for each skipped pickup ($)"
            inputMode="decimal"
            hint="Optional. It goes on the customer's account once the day has passed."
            {...field('creditCents')}
          />
        )}
        <TextArea
          label="Message"
          hint="For the mail and the banner. The dates are added for you."
          {...field('message')}
        />
        {failure && <Callout tone="danger">{failure}</Callout>}
        <Button type="submit" busy={isSubmitting}>
          Preview Closure
        </Button>
      </form>
      {preview.isSuccess && (
        <PreviewDialog
          closure={preview.variables}
          areas={areas}
          preview={preview.data}
          onAnnounced={onAnnounced}
          onClose={preview.reset}
        />
      )}
    </>
  );
}
