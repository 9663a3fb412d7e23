import { ladderForm, type Ladder } from '@contract/billing/debts.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { hundredthsField, typedHundredths } from '@/lib/typed-fields.ts';
import { useMay } from '@/lib/use-may.ts';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Badge } from '@/ui/badge.tsx';
import { Card } from '@/ui/card.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useLadder, useSaveLadder } from './api/use-ladder.ts';

const typedLadder = ladderForm.extend({
  leastCents: hundredthsField(ladderForm.shape.leastCents),
});

function LadderDialog({ ladder, close }: { ladder: Ladder; close: () => void }): ReactNode {
  const { field, submitEdit, isSubmitting, failure, meanwhile } = useSharedForm(typedLadder, {
    ...ladder,
    leastCents: typedHundredths(ladder.leastCents),
  });
  const save = useSaveLadder();
  return (
    <FormDialog
      title="Reminder Ladder"
      submitLabel="Save"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submitEdit(({ values }) => save.mutateAsync(values).then(close))}
      onClose={close}
    >
      <TheirChanges {...meanwhile} />
      <Checkbox label="Chase overdue accounts" {...field('isOn')} />
      <p className="text-sm text-ink-600">
        Everyone starts with the reminder, however old their debt. Turning the ladder off lifts
        every suspension.
      </p>
      <TextField label="Remind, days after due" inputMode="numeric" {...field('reminderDays')} />
      <TextField label="Warn, days after due" inputMode="numeric" {...field('warningDays')} />
      <TextField label="Suspend, days after warning" inputMode="numeric" {...field('noticeDays')} />
      <TextField label="Smallest debt to chase ($)" inputMode="decimal" {...field('leastCents')} />
    </FormDialog>
  );
}

export function LadderCard(): ReactNode {
  const query = useLadder();
  const may = useMay();
  const { data } = query;
  const actions = data && (
    <>
      <Badge tone={data.isOn ? 'green' : 'grey'}>{data.isOn ? 'On' : 'Off'}</Badge>
      {may('settings') && (
        <DialogButton label="Edit Ladder">
          {(close) => <LadderDialog ladder={data} close={close} />}
        </DialogButton>
      )}
    </>
  );
  return (
    <Card title="Reminder Ladder" actions={actions}>
      <Loaded query={query}>
        {({ isOn, leastCents, reminderDays, warningDays, noticeDays }) => (
          <p className="text-[0.9375rem] text-ink-700">
            {isOn ? 'A' : 'Nobody is being chased. Once it is on, a'} debt of{' '}
            {formatMoney(leastCents)} or more gets a reminder {reminderDays} days after it was due,
            and a warning after {warningDays}. Pickups stop {noticeDays} days after the warning,
            until it is paid.
          </p>
        )}
      </Loaded>
    </Card>
  );
}
