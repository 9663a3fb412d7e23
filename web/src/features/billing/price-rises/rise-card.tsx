import type { PriceRise, RaisedPrice } from '@contract/billing/price-rises.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { useMay } from '@/lib/use-may.ts';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { PagedList } from '@/ui/paged-list.tsx';
import { useRaisedPrices, useUndoRise } from './api/use-price-rises.ts';
import { PAGE_SIZE, PriceRow } from './price-row.tsx';

function LeaveOutButton({ riseId, price }: { riseId: string; price: RaisedPrice }): ReactNode {
  const undo = useUndoRise(riseId, price.subscriptionId);
  return (
    <ConfirmButton label="Leave Out" title="Make an exception?" action={undo}>
      The rise is withdrawn for {price.address}. If they were mailed the notice, they are mailed
      again.
    </ConfirmButton>
  );
}

function RaisedPrices({ rise }: { rise: PriceRise }): ReactNode {
  const [offset, setOffset] = useState(0);
  const may = useMay();
  return (
    <PagedList
      query={useRaisedPrices(rise.id, { offset, limit: PAGE_SIZE })}
      label="Prices"
      offset={offset}
      limit={PAGE_SIZE}
      onChange={setOffset}
    >
      {(price) => (
        <PriceRow key={price.subscriptionId} price={price} startsOn={rise.startsOn}>
          {price.canUndo && may('prices') && <LeaveOutButton riseId={rise.id} price={price} />}
        </PriceRow>
      )}
    </PagedList>
  );
}

export function RiseCard({ rise }: { rise: PriceRise }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const undo = useUndoRise(rise.id);
  const may = useMay();
  const { amountCents, basisPoints, undoneOn } = rise;
  const size = basisPoints ? `${basisPoints / 100}%` : formatMoney(amountCents ?? 0);
  const outcome = undoneOn
    ? `Undone on ${formatDate(undoneOn)}.`
    : `${formatMoney(rise.monthlyCents)} more a month from ${plural(rise.properties, 'subscription')}.`;

  return (
    <Card
      title={`${size} from ${formatDate(rise.startsOn)}`}
      description={`Announced on ${formatDate(rise.announcedOn)}. ${outcome}`}
      actions={
        !undoneOn && (
          <>
            <Button
              variant="secondary"
              size="sm"
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              Who Pays What
            </Button>
            {rise.canUndo && may('prices') && (
              <ConfirmButton
                label="Undo"
                confirmLabel="Undo the Rise"
                title="Undo this rise?"
                action={undo}
                danger
              >
                Prices stay as they are. Everyone who was mailed the notice is mailed again.
              </ConfirmButton>
            )}
          </>
        )
      }
    >
      {isOpen && !undoneOn && <RaisedPrices rise={rise} />}
    </Card>
  );
}
