import type { ComingStatement } from '@contract/billing/bills-out.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PagedRows } from '@/ui/paged-rows.tsx';
import { Row } from '@/ui/rows.tsx';
import { SkeletonLines } from '@/ui/skeleton.tsx';
import { Stat } from '@/ui/stat.tsx';
import { Tabs } from '@/ui/tabs.tsx';
import { accountPage } from '../pages.ts';
import { useComingRun } from './api/use-coming-run.ts';

const PAGE_SIZE = 25;

const signed = (cents: number): string => `${cents > 0 ? '+' : ''}${formatMoney(cents)}`;

const sum = (rows: ComingStatement[], field: 'totalCents' | 'lastCents'): number =>
  rows.reduce((total, row) => total + row[field], 0);

function Totals({ rows }: { rows: ComingStatement[] }): ReactNode {
  const billed = rows.filter(({ isBilled }) => isBilled);
  const byCard = billed.filter((row) => row.byCard);
  const [total, last] = [sum(rows, 'totalCents'), sum(rows, 'lastCents')];
  return (
    <div className="mb-4 grid gap-3 min-[380px]:grid-cols-2 xl:grid-cols-4">
      <Stat
        label="New charges"
        value={formatMoney(total)}
        note={plural(billed.length, 'statement')}
      />
      <Stat
        label="Since the last 1st"
        value={signed(total - last)}
        note={`It billed ${formatMoney(last)}`}
      />
      <Stat
        label="By card"
        value={formatMoney(sum(byCard, 'totalCents'))}
        note={plural(byCard.length, 'statement')}
      />
      <Stat
        label="On paper"
        value={billed.filter((row) => row.getsPaper).length}
        note="To print on the 1st"
      />
    </div>
  );
}

function Accounts({ rows, empty }: { rows: ComingStatement[]; empty: string }): ReactNode {
  return (
    <>
      {rows.length === 0 && <EmptyState>{empty}</EmptyState>}
      <PagedRows label="Coming statements" items={rows} limit={PAGE_SIZE}>
        {(row) => (
          <Row
            key={row.accountId}
            title={
              <Link to={accountPage('office', row.accountId)} className={LINK_STYLE}>
                {row.name}
              </Link>
            }
            detail={row.differences.map(({ description, amountCents }, index) => (
              <p key={index}>
                {description} <span className="whitespace-nowrap">({signed(amountCents)})</span>
              </p>
            ))}
          >
            {row.isBilled && row.getsPaper && <Badge>Paper</Badge>}
            {row.isBilled && row.byCard && <Badge tone="blue">Card</Badge>}
            <span className="font-semibold">
              {row.isBilled ? formatMoney(row.totalCents) : 'No bill'}
            </span>
          </Row>
        )}
      </PagedRows>
    </>
  );
}

function Run({ rows }: { rows: ComingStatement[] }): ReactNode {
  const [view, setView] = useState('differing');
  const byName = rows.toSorted((a, b) => a.name.localeCompare(b.name));
  const differing = byName.filter(({ differences }) => differences.length > 0);
  const billed = byName.filter(({ isBilled }) => isBilled);
  const tabs = [
    { value: 'differing', label: `What Differs (${differing.length})` },
    { value: 'billed', label: `Everyone Billed (${billed.length})` },
  ];
  return (
    <>
      <Totals rows={rows} />
      <Tabs label="Accounts" tabs={tabs} value={view} onChange={setView}>
        {view === 'billed' ? (
          <Accounts key={view} rows={billed} empty="Nobody will be billed." />
        ) : (
          <Accounts key={view} rows={differing} empty="Everyone is billed as on the last 1st." />
        )}
      </Tabs>
    </>
  );
}

export function ComingRunCard(): ReactNode {
  const { query, readSoFar } = useComingRun();
  const progress = (
    <>
      <SkeletonLines />
      {readSoFar > 0 && <p className="mt-3 text-sm">{plural(readSoFar, 'account')} so far</p>}
    </>
  );
  return (
    <Card
      title={query.data ? `The run of ${formatDate(query.data.date)}` : 'The next run'}
      description="What will be billed if nothing changes. The statements go out by themselves."
    >
      <Loaded query={query} skeleton={progress}>
        {({ rows }) => <Run rows={rows} />}
      </Loaded>
    </Card>
  );
}
