import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { Button } from '@/ui/button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { ShortList } from '@/ui/short-list.tsx';
import { useCheckouts } from './api/use-checkouts.ts';
import { useSkipCheckout } from './api/use-skip-checkout.ts';
import { CheckoutRow } from './checkout-row.tsx';

export function CheckoutList({
  viewer,
  subscriptionId,
}: {
  viewer: Viewer;
  subscriptionId: string;
}): ReactNode {
  const skip = useSkipCheckout(viewer, subscriptionId);
  return (
    <div className="mt-4 border-t border-sand-200 pt-3">
      <h3 className="mb-2 text-sm font-semibold text-ink-600">Coming checkouts</h3>
      <Loaded query={useCheckouts(viewer, subscriptionId)}>
        {(checkouts) =>
          checkouts.length === 0 ? (
            <p className="text-sm text-ink-600">None yet. A new stay shows here within the hour.</p>
          ) : (
            <ShortList label="checkouts" first={4}>
              {checkouts.map((checkout) => {
                const { date, whyNone } = checkout;
                const action = whyNone === 'skipped' ? 'Restore' : 'Skip';
                return (
                  <CheckoutRow key={date} checkout={checkout}>
                    <Button
                      variant="quiet"
                      size="sm"
                      aria-label={`${action} ${formatDate(date, 'day')}`}
                      busy={skip.isPending && skip.variables.date === date}
                      onClick={() => skip.mutate({ date, isSkipped: action === 'Skip' })}
                    >
                      {action}
                    </Button>
                  </CheckoutRow>
                );
              })}
            </ShortList>
          )
        }
      </Loaded>
    </div>
  );
}
