import type { Route } from '@contract/routes/routes.ts';
import { formatDate } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { PagedList } from '@/ui/paged-list.tsx';
import { Row } from '@/ui/rows.tsx';
import { useUnrouted } from './api/use-unrouted.ts';
import { DaysDialog } from './days-dialog.tsx';

const LIMIT = 10;

export function UnroutedCard({ routes }: { routes: Route[] }): ReactNode {
  const [offset, setOffset] = useState(0);

  return (
    <Card
      title="Waiting for an Area"
      description="These are on no driver's list until you choose one."
      className="col-span-full border-sun-400!"
    >
      <PagedList
        query={useUnrouted({ limit: LIMIT, offset })}
        label="Subscriptions"
        offset={offset}
        limit={LIMIT}
        onChange={setOffset}
      >
        {(stop) => (
          <Row
            key={stop.subscriptionId}
            title={
              <Link to={`/admin/subscriptions/${stop.subscriptionId}`} className={LINK_STYLE}>
                {stop.name}
              </Link>
            }
            detail={`${stop.address} · Starts ${formatDate(stop.startDate, 'short')}`}
          >
            <DialogButton label="Choose Area" aria-label={`Choose area for ${stop.name}`}>
              {(close) => <DaysDialog stop={stop} routes={routes} onClose={close} />}
            </DialogButton>
          </Row>
        )}
      </PagedList>
    </Card>
  );
}
