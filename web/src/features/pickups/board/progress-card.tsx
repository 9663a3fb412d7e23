import type { Board, RouteProgress } from '@contract/pickups/board.ts';
import { formatInstant } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Badge } from '@/ui/badge.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Rows } from '@/ui/rows.tsx';

function RouteRow({ route, date }: { route: RouteProgress; date: string }): ReactNode {
  const { areaId, name, driverNames, collected, missed, scheduled, skipped, lastRecordedAt } =
    route;
  const due = collected + missed + scheduled;
  const facts = [
    missed > 0 && `${missed} missed`,
    scheduled > 0 && `${scheduled} to go`,
    skipped > 0 && `${skipped} skipped`,
    lastRecordedAt && `Last mark ${formatInstant(lastRecordedAt, 'time')}`,
  ];

  return (
    <li className="py-3 text-sm first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-baseline gap-x-2 wrap-anywhere">
        <Link to={`/admin/board/${areaId}?date=${date}`} className={`${LINK_STYLE} text-base`}>
          {name}
        </Link>
        <span className="grow text-ink-600">
          {driverNames.filter(Boolean).join(', ')}{' '}
          {driverNames.includes(null) && <Badge tone="red">No driver</Badge>}
        </span>
        <span className="font-semibold tabular-nums">
          {due > 0 ? `${collected} of ${due} collected` : 'All skipped'}
        </span>
      </div>
      <div aria-hidden className="my-1.5 flex h-2.5 overflow-hidden rounded-full bg-sand-200">
        <div className="bg-hill-500" style={{ flexGrow: collected }} />
        <div className="bg-coral-500" style={{ flexGrow: missed }} />
        <div style={{ flexGrow: scheduled }} />
      </div>
      <p className="text-ink-600">{facts.filter(Boolean).join(' · ')}</p>
    </li>
  );
}

export function RouteProgressList({
  board: { routes, date, closures },
}: {
  board: Board;
}): ReactNode {
  if (routes.length === 0)
    return (
      <EmptyState>
        {closures.map(({ headline }) => headline).join(' ') || 'No route runs on this day.'}
      </EmptyState>
    );
  return (
    <Rows>
      {routes.map((route) => (
        <RouteRow key={route.areaId} route={route} date={date} />
      ))}
    </Rows>
  );
}

export function ProgressCard({ board }: { board: Board }): ReactNode {
  return (
    <Card title="Routes">
      <RouteProgressList board={board} />
    </Card>
  );
}
