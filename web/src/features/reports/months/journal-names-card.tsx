import { journalNames, type JournalName, type JournalNames } from '@contract/reports/journal.ts';
import type { ReactNode } from 'react';
import { useMay } from '@/lib/use-may.ts';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useJournalNames } from './api/use-journal-names.ts';
import { useSaveJournalNames } from './api/use-save-journal-names.ts';

const LABELS: Record<JournalName, string> = {
  receivable: 'Receivables',
  customer: 'Customer on Receivables',
  planIncome: 'Plans',
  extraIncome: 'One-off Charges',
  cardFeeIncome: 'Card Fees Billed',
  lateFeeIncome: 'Late Fees',
  credits: 'Credits',
  writeOffs: 'Write-offs',
  undeposited: 'Cash and Checks in Hand',
  bank: 'Bank',
  otherPayments: 'Other Payments',
  stripe: 'Money at Stripe',
  stripeFees: "Stripe's Fees",
  openingBalances: 'Opening Balances',
};
const KEYS = journalNames.keyof().options;

function NamesDialog({ names, onClose }: { names: JournalNames; onClose: () => void }): ReactNode {
  const save = useSaveJournalNames();
  const { field, submitEdit, isSubmitting, failure, meanwhile } = useSharedForm(
    journalNames,
    names,
  );
  return (
    <FormDialog
      title="Names in QuickBooks"
      submitLabel="Save Names"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submitEdit(({ changes }) => save.mutateAsync(changes).then(onClose))}
      onClose={onClose}
    >
      <TheirChanges {...meanwhile} />
      <p className="text-sm text-ink-600">Write a sub-account as Parent:Sub.</p>
      <div className="grid gap-3 sm:grid-cols-2">
        {KEYS.map((key) => (
          <TextField key={key} label={LABELS[key]} {...field(key)} />
        ))}
      </div>
    </FormDialog>
  );
}

export function JournalNamesCard(): ReactNode {
  const query = useJournalNames();
  const may = useMay();
  const { data: names } = query;
  const edit = names && may('settings') && (
    <DialogButton label="Edit Names">
      {(close) => <NamesDialog names={names} onClose={close} />}
    </DialogButton>
  );

  return (
    <Card
      title="Names in QuickBooks"
      description="The journal posts to these. Each must exist there before you import it."
      actions={edit}
    >
      <Loaded query={query}>
        {(loaded) => (
          <dl className="divide-y divide-sand-200 text-sm">
            {KEYS.map((key) => (
              <div key={key} className="flex justify-between gap-4 py-1.5">
                <dt className="text-ink-600">{LABELS[key]}</dt>
                <dd className="min-w-0 text-right font-medium wrap-anywhere">{loaded[key]}</dd>
              </div>
            ))}
          </dl>
        )}
      </Loaded>
    </Card>
  );
}
