import type { MendableReport } from '@contract/imports/report.ts';
import { formatCount } from '@domain/format-count.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Card } from '@/ui/card.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { line } from './line.ts';

interface TotalsCardProps {
  report: MendableReport;
  skipped: number;
  children: ReactNode;
}

export function TotalsCard({
  report: { totals, unchanged, problems },
  skipped,
  children,
}: TotalsCardProps): ReactNode {
  const figures = {
    Accounts: formatCount(totals.accounts),
    Properties: formatCount(totals.properties),
    'Monthly billing': formatMoney(totals.monthlyCents),
    Owed: formatMoney(totals.owedCents),
    Credit: formatMoney(totals.creditCents),
  };
  return (
    <Card title="Totals" description="Hold these against your old books before you import.">
      <Facts className="grid-cols-2 sm:grid-cols-3 lg:grid-cols-5">
        {Object.entries(figures).map(([label, figure]) => (
          <Fact key={label} label={label}>
            <span className="font-display text-xl font-semibold text-sea-900 tabular-nums">
              {figure}
            </span>
          </Fact>
        ))}
      </Facts>
      <p role="status" className="text-sm text-ink-600 not-empty:mt-3">
        {line(
          unchanged > 0 && `${formatCount(unchanged)} already here, and left unchanged`,
          skipped > 0 && `${plural(skipped, 'row')} skipped`,
          problems.length > 0 && 'Not complete until you have settled what is asked above',
        )}
      </p>
      <div className="mt-4 space-y-4">{children}</div>
    </Card>
  );
}
