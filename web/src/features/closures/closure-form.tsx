import type { ClosurePreview, ClosureRecord } from '@contract/closures/closures.ts';
import type { Area } from '@contract/settings/areas.ts';
import { useEffect, useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useZodForm } from '@/lib/form.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { announcing, editing, type ClosureProposal } from './api/closing.ts';
import type { Holiday } from './api/use-holidays.ts';
import { ClosureFigures } from './closure-figures.tsx';
import { ProposalDialog } from './proposal-dialog.tsx';
import { startingValues, typedClosure, valuesOf } from './typed-closure.ts';

interface ClosureFormProps {
  areas: Area[];
  today: string | undefined;
  /** A holiday that the form starts filled in for. */
  holiday?: Holiday;
  /** One that is being edited. */
  closure?: ClosureRecord;
  /** Once it is saved, or the edit is given up. */
  onDone: () => void;
}

export function ClosureForm({
  areas,
  today,
  holiday,
  closure,
  onDone,
}: ClosureFormProps): ReactNode {
  const [asked, setAsked] = useState<{ proposal: ClosureProposal; first: ClosurePreview }>();
  const { form, field, submit, isSubmitting, failure } = useZodForm(
    typedClosure,
    closure ? valuesOf(closure) : startingValues(holiday),
  );
  const [action, everyArea] = useWatch({ control: form.control, name: ['action', 'everyArea'] });
  const { error: areasError, ...areaBox } = field('areaIds');

  useEffect(() => {
    if (holiday ?? closure) form.setFocus('from');
  }, [holiday, closure, form]);

  const { error: actionError, ...actionButton } = field('action');
  const onSubmit = submit(async (values) => {
    const proposal = closure ? editing(closure.id, values) : announcing(values);
    setAsked({ proposal, first: await proposal.preview() });
  });

  return (
    <>
      <form noValidate className="space-y-4" onSubmit={onSubmit}>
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
        <FieldGroup label="What happens to the pickups" error={actionError}>
          <Checkbox type="radio" value="skip" label="Skip them" {...actionButton} />
          <Checkbox type="radio" value="move" label="Move them to another day" {...actionButton} />
          <Checkbox
            type="radio"
            value="slide"
            label="Slide them, and the rest of the week, one working day later"
            {...actionButton}
          />
        </FieldGroup>
        {action === 'move' && (
          <TextField key="move" label="Move to" type="date" min={today} {...field('moveTo')} />
        )}
        {action === 'skip' && (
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
        <div className="flex flex-wrap gap-2">
          <Button type="submit" busy={isSubmitting}>
            {closure ? 'Preview Change' : 'Preview Closure'}
          </Button>
          {closure && (
            <Button variant="secondary" onClick={onDone}>
              Cancel
            </Button>
          )}
        </div>
      </form>
      {asked && (
        <ProposalDialog
          title={closure ? 'Change this closure?' : 'Announce this closure?'}
          confirmLabel={closure ? 'Change Closure' : 'Announce Closure'}
          {...asked}
          onDone={onDone}
          onClose={() => setAsked(undefined)}
        >
          {(preview) => <ClosureFigures preview={preview} message={form.getValues('message')} />}
        </ProposalDialog>
      )}
    </>
  );
}
