import type { OrderAdvice as Advice } from '@contract/routes/order-advice.ts';
import type { RouteStop } from '@contract/routes/routes.ts';
import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { useOrderAdvice } from './api/use-order-advice.ts';

const MOST_SUGGESTIONS = 5;

interface OrderAdviceProps {
  routeId: string;
  stops: RouteStop[];
  onOrder: (subscriptionIds: string[]) => void;
}

export function OrderAdvice({ routeId, stops, onOrder }: OrderAdviceProps): ReactNode {
  const { driven, places = [] } = useOrderAdvice(routeId).data ?? {};
  const numbered = new Map(
    stops.map(({ subscriptionId, address }, index) => [
      subscriptionId,
      { address, number: index + 1 },
    ]),
  );

  function place({ subscriptionId, neighbourId, side }: Advice['places'][number]): void {
    const others = stops
      .filter((stop) => stop.isPlaced && stop.subscriptionId !== subscriptionId)
      .map((stop) => stop.subscriptionId);
    onOrder(
      others.toSpliced(others.indexOf(neighbourId) + Number(side === 'after'), 0, subscriptionId),
    );
  }

  const drivenButton = driven && (
    <DialogButton label="Use the Order Driven">
      {(close) => (
        <ConfirmDialog
          title="Use the order driven?"
          confirmLabel="Use This Order"
          onConfirm={() => {
            onOrder(driven.subscriptionIds);
            close();
          }}
          onClose={close}
        >
          <ol aria-label="The order driven" className="list-decimal space-y-1 pl-9 wrap-anywhere">
            {driven.subscriptionIds.map((id, index) => (
              <li key={id}>
                {numbered.get(id)?.address}{' '}
                {numbered.get(id)?.number !== index + 1 && (
                  <span className="text-sm text-ink-600">(was {numbered.get(id)?.number})</span>
                )}
              </li>
            ))}
          </ol>
        </ConfirmDialog>
      )}
    </DialogButton>
  );

  return (
    <>
      {driven && (
        <Callout action={drivenButton}>
          The marks up to {formatDate(driven.lastDate, 'day')} show that it is driven in another
          order.
        </Callout>
      )}
      {places.slice(0, MOST_SUGGESTIONS).map((each) => {
        const [stop, neighbour] = [
          numbered.get(each.subscriptionId),
          numbered.get(each.neighbourId),
        ];
        const button = (
          <Button
            variant="secondary"
            size="sm"
            aria-label={`Put It There: ${stop?.address}`}
            onClick={() => place(each)}
          >
            Put It There
          </Button>
        );
        return (
          <Callout key={each.subscriptionId} action={button}>
            <strong className="font-semibold">{stop?.address}</strong> is new, and fits {each.side}{' '}
            stop {neighbour?.number}, {neighbour?.address},{' '}
            {each.metres === null ? 'in the same estate' : `${each.metres} m away`}.
          </Callout>
        );
      })}
    </>
  );
}
