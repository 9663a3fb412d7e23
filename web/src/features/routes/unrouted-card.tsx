import type { Route } from '@contract/routes/routes.ts';
import { formatDate } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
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
      <Loaded query={useUnrouted({ limit: LIMIT, offset })}>
        {({ rows, total }) => (
          <>
            <Rows>
              {rows.map((stop) => (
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
              ))}
            </Rows>
            <Pager offset={offset} limit={LIMIT} total={total} onChange={setOffset} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
