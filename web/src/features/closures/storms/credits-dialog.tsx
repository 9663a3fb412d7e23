import { formatCount } from '@domain/format-count.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { crediting, CREDITS_ON_A_PAGE } from '../api/storm-proposals.ts';
import { ProposalDialog } from '../proposal-dialog.tsx';

export function CreditsDialog({
  stormId,
  onClose,
}: {
  stormId: string;
  onClose: () => void;
}): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <ProposalDialog
      title="Credit the lost pickups?"
      confirmLabel="Give Credits"
      proposal={crediting(stormId, offset)}
      isEmpty={({ total }) => total === 0}
      onDone={onClose}
      onClose={onClose}
    >
      {({ totalCents, pickups, properties, rows, total }) =>
        total === 0 ? (
          <EmptyState>
            Nothing is left to credit. A pickup counts as lost once its day is over.
          </EmptyState>
        ) : (
          <>
            <p>
              Each pickup lost up to yesterday is credited once, at its share of that month&apos;s
              price. If the truck got through on paper, mark those stops on the board first.
            </p>
            <Facts className="grid-cols-3">
              <Fact label="Properties">{formatCount(properties)}</Fact>
              <Fact label="Pickups">{formatCount(pickups)}</Fact>
              <Fact label="Credit in all">{formatMoney(totalCents)}</Fact>
            </Facts>
            <Rows label="Credits">
              {rows.map((row) => (
                <Row
                  key={row.subscriptionId + row.month}
                  title={`${row.name}, ${row.address}`}
                  detail={`${formatDate(row.month, 'month')}: ${row.lost} of ${plural(row.pickups, 'pickup')}, for ${formatMoney(row.priceCents)}`}
                >
                  {formatMoney(row.amountCents)}
                </Row>
              ))}
            </Rows>
            <Pager
              label="Pages of credits"
              offset={offset}
              limit={CREDITS_ON_A_PAGE}
              total={total}
              onChange={setOffset}
            />
          </>
        )
      }
    </ProposalDialog>
  );
}
