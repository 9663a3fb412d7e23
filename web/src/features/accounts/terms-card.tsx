import { accountForm, updateAccount, type Account } from '@contract/accounts/accounts.ts';
import { CYCLE_MONTHS, DELIVERIES, MOST_DUE_DAYS } from '@domain/billing/terms.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { plural } from '@/lib/plural.ts';
import { Card } from '@/ui/card.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { SharedChangeDialog } from '@/ui/shared-change-dialog.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';

const typedTerms = accountForm.extend({ version: updateAccount.body.shape.version });

const describeCycle = (months: number): string =>
  months === 1 ? 'Monthly' : `Every ${months} months`;

const DELIVERY_NAMES = { mail: 'E-mail', paper: 'Paper', both: 'E-mail and paper' };

function describeDelivery({ delivery, getsPaper }: Account): string {
  return delivery === 'mail' && getsPaper ? 'Paper, having no e-mail' : DELIVERY_NAMES[delivery];
}

function describeTerms(account: Account): Record<string, string> {
  const { cycleMonths, dueDays, chargesLateFees, lateFeeCents, mailingAddress } = account;
  return {
    Billed: describeCycle(cycleMonths),
    Due: dueDays === 0 ? 'On the day billed' : `After ${plural(dueDays, 'day')}`,
    'Late fee': chargesLateFees ? formatMoney(lateFeeCents) : 'None',
    'Statements by': describeDelivery(account),
    ...(account.poNumber && { 'PO number': account.poNumber }),
    'Mailing address': mailingAddress ?? "The first property's",
  };
}

function TermsDialog({ account, onClose }: { account: Account; onClose: () => void }): ReactNode {
  return (
    <SharedChangeDialog
      title="Edit Account"
      done={{ title: 'Account Updated' }}
      schema={typedTerms}
      stored={{
        name: account.name,
        mailingAddress: account.mailingAddress ?? '',
        delivery: account.delivery,
        poNumber: account.poNumber ?? '',
        dueDays: String(account.dueDays),
        cycleMonths: String(account.cycleMonths),
        chargesLateFees: account.chargesLateFees,
        version: account.version,
      }}
      toChange={(body) => changeOf(updateAccount, { params: { id: account.id }, body })}
      onClose={onClose}
    >
      {(field) => (
        <>
          <TextField
            label="Name"
            autoComplete="off"
            hint="Of the person or company. Bills already issued keep the old one."
            {...field('name')}
          />
          <TextArea label="Mailing Address (optional)" rows={2} {...field('mailingAddress')} />
          <div className="grid grid-cols-2 gap-3">
            <SelectField label="Statements By" {...field('delivery')}>
              {DELIVERIES.map((way) => (
                <option key={way} value={way}>
                  {DELIVERY_NAMES[way]}
                </option>
              ))}
            </SelectField>
            <TextField label="PO Number (optional)" autoComplete="off" {...field('poNumber')} />
            <SelectField label="Billed" {...field('cycleMonths')}>
              {CYCLE_MONTHS.map((months) => (
                <option key={months} value={months}>
                  {describeCycle(months)}
                </option>
              ))}
            </SelectField>
            <TextField
              label="Days to Pay"
              inputMode="numeric"
              autoComplete="off"
              hint={`0 to ${MOST_DUE_DAYS}.`}
              {...field('dueDays')}
            />
          </div>
          <Checkbox label="Charge late fees" {...field('chargesLateFees')} />
        </>
      )}
    </SharedChangeDialog>
  );
}

export function TermsCard({ account }: { account: Account }): ReactNode {
  const edit = (
    <DialogButton label="Edit Account" needs="customers">
      {(close) => <TermsDialog account={account} onClose={close} />}
    </DialogButton>
  );
  return (
    <Card title="Terms" actions={edit}>
      <Facts className="grid-cols-2">
        {Object.entries(describeTerms(account)).map(([label, value]) => (
          <Fact key={label} label={label}>
            {value}
          </Fact>
        ))}
      </Facts>
    </Card>
  );
}
