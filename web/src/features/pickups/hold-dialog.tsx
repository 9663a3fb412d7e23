import { holdForm, type Hold } from '@contract/billing/holds.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useZodForm } from '@/lib/form.ts';
import { Callout } from '@/ui/callout.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { describeHoldBilling } from './hold-billing.ts';

interface HoldDialogProps {
  today: string | undefined;
  save: (days: Pick<Hold, 'from' | 'to'>) => Promise<unknown>;
  onClose: () => void;
}

export function HoldDialog({ today, save, onClose }: HoldDialogProps): ReactNode {
  const { form, field, submit, isSubmitting, failure } = useZodForm(holdForm, { from: '', to: '' });
  const typed = holdForm.safeParse(useWatch({ control: form.control })).data;

  return (
    <FormDialog
      title="Place a Hold"
      submitLabel="Place Hold"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((days) => save(days).then(onClose))}
      onClose={onClose}
    >
      <p className="text-ink-700">
        Pickups stop on these days and start again by themselves. A calendar month that lies wholly
        inside the hold is not billed.
      </p>
      <div className="grid gap-3 min-[380px]:grid-cols-2">
        <TextField label="First day" type="date" min={today} {...field('from')} />
        <TextField label="Last day" type="date" min={today} {...field('to')} />
      </div>
      <div aria-live="polite">
        {typed && today && <Callout>{describeHoldBilling(typed, today)}</Callout>}
      </div>
    </FormDialog>
  );
}
