import type { Problem } from '@contract/imports/report.ts';
import type { ReactNode } from 'react';
import { ApiError } from '@/lib/api-error.ts';
import { Card } from '@/ui/card.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { byName, ChoiceField } from './choice-field.tsx';
import type { DraftProps } from './draft.ts';

const CYCLES = [
  ['quarterly', 'Every 3 months'],
  ['yearly', 'Every year'],
] as const;
const TERMS = [10, 15, 30, 45, 60].map((days) => [`Net ${days}`, `Net ${days}`] as const);
const DATE_ORDERS = [
  ['month-first', 'March 4'],
  ['day-first', '3 April'],
] as const;
const BALANCES = [
  ['per-property', 'Each property owes it'],
  ['per-account', 'The account owes it once'],
] as const;

export function AllRowsCard({
  report,
  draft,
  onChange,
  error,
}: DraftProps & { error: Error | null }): ReactNode {
  const asks = (choice: Problem['choice']): boolean =>
    report.problems.some((problem) => problem.choice === choice);
  const refused = error instanceof ApiError ? error.fields : undefined;
  const day = (name: 'startDate' | 'balanceDate', label: string, hint: string): ReactNode => (
    <TextField
      type="date"
      {...{ label, hint }}
      error={refused?.[name]}
      // A year is typed digit by digit, through 0002 and 0020.
      onChange={({ target: { value } }) => !value.startsWith('0') && onChange({ [name]: value })}
    />
  );

  return (
    <Card title="For All Rows" description="Used wherever the file does not say.">
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-4">
        <ChoiceField
          label="Plan"
          none={asks('plan') ? 'Choose a plan' : 'As in the file'}
          error={asks('plan') ? 'The file has no plans. Choose one.' : undefined}
          options={byName(report.plans)}
          value={draft.plan}
          onChoose={(plan) => onChange({ plan })}
        />
        {day('startDate', 'Start date', 'Left empty, today.')}
        <ChoiceField
          label="Area"
          none="Choose later"
          options={byName(report.areas)}
          value={draft.area}
          onChoose={(area) => onChange({ area })}
        />
        <ChoiceField
          label="Billed by"
          none="Invoice"
          hint={
            draft.billingMethod === 'card' &&
            'Bills carry the card fee. Cards cannot be imported, so each customer gets a link to pay.'
          }
          options={[['card', 'Card']] as const}
          value={draft.billingMethod}
          onChoose={(billingMethod) => onChange({ billingMethod })}
        />
        <ChoiceField
          label="Billing cycle"
          none="Every month"
          options={CYCLES}
          value={draft.cycle}
          onChoose={(cycle) => onChange({ cycle })}
        />
        <ChoiceField
          label="Terms"
          none="Due on receipt"
          options={TERMS}
          value={draft.terms}
          onChoose={(terms) => onChange({ terms })}
        />
        {report.columns.some(({ field }) => field === 'balance') &&
          day('balanceDate', 'Balances as of', 'They age from this day. Left empty, today.')}
        {(asks('dateOrder') || draft.dateOrder) && (
          <ChoiceField
            label="The date 3/4 means"
            none="Choose"
            error={asks('dateOrder') ? 'The file does not show which.' : undefined}
            options={DATE_ORDERS}
            value={draft.dateOrder}
            onChoose={(dateOrder) => onChange({ dateOrder })}
          />
        )}
        {(asks('balances') || draft.balances) && (
          <ChoiceField
            label="A balance on every row of an account"
            none="Choose"
            error={report.problems.find(({ choice }) => choice === 'balances')?.message}
            options={BALANCES}
            value={draft.balances}
            onChoose={(balances) => onChange({ balances })}
          />
        )}
      </div>
      <Checkbox
        className="mt-3"
        label="Find the area by the estate in the address"
        checked={draft.findAreas}
        onChange={({ target }) => onChange({ findAreas: target.checked })}
      />
    </Card>
  );
}
