import type { PaperCounts } from '@contract/billing/bills-out.ts';
import { formatDate } from '@domain/format-date.ts';
import { firstOfMonth } from '@domain/island-date.ts';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { plural } from '@/lib/plural.ts';
import { useAddressState } from '@/lib/use-address-state.ts';
import { useMay } from '@/lib/use-may.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { accountPage } from '../pages.ts';
import { usePaperCounts } from './api/use-paper-counts.ts';

const MONTHS_OFFERED = 12;

function describe({ count, unprintedCount }: PaperCounts): string {
  if (count === 0) return 'No statement of this month goes out on paper.';
  if (unprintedCount === 0) return `${plural(count, 'statement')}, all printed.`;
  return `${plural(count, 'statement')}, ${unprintedCount} not yet printed.`;
}

function Unaddressed({ unaddressed, unaddressedCount }: PaperCounts): ReactNode {
  if (unaddressedCount === 0) return null;
  return (
    <Callout
      tone="warning"
      className="mt-4"
      title={`No mailing address for ${plural(unaddressedCount, 'account')}`}
    >
      <p>Their statements carry the property&apos;s address, which the post may not reach.</p>
      <p className="flex flex-wrap gap-x-4 leading-7">
        {unaddressed.map(({ id, name }) => (
          <Link key={id} to={accountPage('office', id)} className={LINK_STYLE}>
            {name}
          </Link>
        ))}
        {unaddressedCount > unaddressed.length &&
          `and ${unaddressedCount - unaddressed.length} more`}
      </p>
    </Callout>
  );
}

export function PaperCard(): ReactNode {
  const [params, setParams] = useAddressState();
  const mayPrint = useMay()('payments');
  return (
    <Card title="Paper Statements">
      <Loaded query={usePaperCounts(params.get('month'))}>
        {(counts) => {
          const { month, today, count, unprintedCount } = counts;
          const months = Array.from({ length: MONTHS_OFFERED }, (_, ago) =>
            firstOfMonth(today, -ago),
          );
          const printPage = `/admin/bills/print?month=${month}`;
          return (
            <>
              <div className="flex flex-wrap items-center gap-3">
                <SelectField
                  label="Month"
                  hideLabel
                  className="w-48"
                  value={month}
                  onChange={({ target }) => setParams({ month: target.value })}
                >
                  {months.map((first) => (
                    <option key={first} value={first}>
                      {formatDate(first, 'month')}
                    </option>
                  ))}
                </SelectField>
                <p className="grow">{describe(counts)}</p>
                {mayPrint && unprintedCount < count && (
                  <ButtonLink to={`${printPage}&which=all`} size="md">
                    Print All Again
                  </ButtonLink>
                )}
                {mayPrint && unprintedCount > 0 && (
                  <ButtonLink to={printPage} variant="primary" size="md">
                    <Printer /> Print {plural(unprintedCount, 'Statement')}
                  </ButtonLink>
                )}
              </div>
              <Unaddressed {...counts} />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
