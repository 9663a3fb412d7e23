import type { AgreedPlan } from '@contract/billing/billing.ts';
import type { Plan } from '@contract/plans/plans.ts';
import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { Amounts } from '@/ui/amounts.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useBilling } from './api/use-billing.ts';
import { isRunning } from './is-running.ts';
import { PickupPriceDialog } from './pickup-price-dialog.tsx';
import { PlanChangeDialog } from './plan-change-dialog.tsx';

const linesOf = (plans: AgreedPlan[]): { description: string; amountCents: number }[] =>
  plans.map(({ name, priceCents, pickupPriceCents }) => ({
    description:
      pickupPriceCents === null
        ? name
        : `${name}, ${formatMoney(pickupPriceCents)} for each pickup`,
    amountCents: priceCents,
  }));

interface PlansCardProps {
  viewer: Viewer;
  subscription: CustomerSubscription;
  offered: UseQueryResult<Plan[]>;
}

export function PlansCard({ viewer, subscription, offered }: PlansCardProps): ReactNode {
  const billing = useBilling(viewer, subscription.id);
  const { data } = billing;
  const change = data && isRunning(subscription) && (
    <>
      {viewer === 'office' && subscription.isOnCall && (
        <DialogButton label="Pickup Price" needs="prices">
          {(close) => <PickupPriceDialog billing={data} onClose={close} />}
        </DialogButton>
      )}
      <DialogButton label="Change Plans" needs="customers">
        {(close) => (
          <PlanChangeDialog viewer={viewer} billing={data} offered={offered} onClose={close} />
        )}
      </DialogButton>
    </>
  );

  return (
    <Card title="Plans" description="Agreed prices a month, before any card fee." actions={change}>
      <Loaded query={billing}>
        {({ plans, planChange }) => (
          <>
            <Amounts lines={linesOf(plans)} />
            {planChange && (
              <Callout title={`From ${formatDate(planChange.startsOn)}`} className="mt-3">
                <Amounts lines={linesOf(planChange.plans)} />
              </Callout>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
