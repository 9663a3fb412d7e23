import type { MailingPreview } from '@contract/messages/mailings.ts';
import { weekdayName } from '@domain/format-date.ts';
import { WEEK } from '@domain/week.ts';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useZodForm } from '@/lib/form.ts';
import { plural } from '@/lib/plural.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { previewOf, type Draft } from '../api/sending.ts';
import { SendDialog } from './send-dialog.tsx';
import { BLANK, typedMailing } from './typed-mailing.ts';

interface MailingFormProps {
  areas: { id: string; name: string }[];
  /** Those selected in the table of subscriptions. */
  subscriptionIds?: string[];
}

export function MailingForm({ areas, subscriptionIds }: MailingFormProps): ReactNode {
  const { form, field, submit, isSubmitting, failure } = useZodForm(typedMailing, {
    ...BLANK,
    to: subscriptionIds ? 'selection' : 'everyone',
  });
  const [to, isNews, isLater] = useWatch({
    control: form.control,
    name: ['to', 'isNews', 'isLater'],
  });
  const { error: areasError, ...areaBox } = field('areaIds');
  const [asked, setAsked] = useState<{ draft: Draft; first: MailingPreview }>();

  const openPreview = submit(async ({ isForSelection, ...values }) => {
    const draft = { ...values, subscriptionIds: isForSelection ? subscriptionIds : null };
    setAsked({ draft, first: await previewOf(draft) });
  });

  return (
    <>
      <form noValidate className="space-y-4" onSubmit={openPreview}>
        <div className="grid gap-4 sm:grid-cols-2">
          <SelectField label="To" {...field('to')}>
            {subscriptionIds && (
              <option value="selection">
                {plural(subscriptionIds.length, 'selected subscription')}
              </option>
            )}
            <option value="everyone">All active customers</option>
            <option value="areas">Some areas</option>
          </SelectField>
          <SelectField label="With Pickups On" {...field('weekday')}>
            <option value="">Any day</option>
            {WEEK.map((day) => (
              <option key={day} value={day}>
                {weekdayName(day)}
              </option>
            ))}
          </SelectField>
        </div>
        {to === 'areas' && (
          <FieldGroup label="Areas" error={areasError} className="grid grid-cols-2 gap-x-3">
            {areas.map(({ id, name }) => (
              <Checkbox key={id} label={name} value={id} {...areaBox} />
            ))}
          </FieldGroup>
        )}
        <TextField label="Subject" {...field('subject')} />
        <TextArea label="Message" rows={7} {...field('body')} />
        <Checkbox
          label="This is news or an offer. It goes by email only, and people can unsubscribe."
          {...field('isNews')}
        />
        {!isNews && (
          <TextArea
            label="As a Text (optional)"
            rows={2}
            hint="About 120 characters. Left empty, the text is as much of the above as fits."
            {...field('brief')}
          />
        )}
        <TextField
          label="Out of Date After (optional)"
          type="date"
          hint="Whoever has not been reached by the end of that day is not told."
          {...field('lastDay')}
        />
        <Checkbox label="Send it later" {...field('isLater')} />
        {isLater && (
          <TextField
            label="Send At"
            type="datetime-local"
            hint="Island time."
            {...field('sendAt')}
          />
        )}
        {failure && <Callout tone="danger">{failure}</Callout>}
        <Button type="submit" busy={isSubmitting}>
          Preview
        </Button>
      </form>
      {asked && (
        <SendDialog
          {...asked}
          onSent={() => {
            setAsked(undefined);
            form.reset();
          }}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
