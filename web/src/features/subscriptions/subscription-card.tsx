import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SURFACE } from '@/ui/card.tsx';
import { StatusBadges } from './status-badges.tsx';
import { StatusControls } from './status-controls.tsx';
import { SubscriptionFacts } from './subscription-facts.tsx';

export function SubscriptionCard({ subscription }: { subscription: Subscription }): ReactNode {
  const nameId = useId();
  return (
    <article
      aria-labelledby={nameId}
      className={`${SURFACE} grid grid-cols-1 items-center gap-x-4 gap-y-2 p-4 sm:grid-cols-[1fr_auto] sm:px-5 sm:pt-3`}
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2 id={nameId} className="font-display text-lg font-semibold wrap-anywhere">
          <Link
            to={`/admin/subscriptions/${subscription.id}`}
            className="text-sea-800 underline decoration-sea-200 underline-offset-4 hover:decoration-sea-700"
          >
            {subscription.firstName} {subscription.lastName}
          </Link>
        </h2>
        <StatusBadges subscription={subscription} />
      </div>
      <div className="col-span-full">
        <SubscriptionFacts subscription={subscription} />
      </div>
      <div className="max-sm:mt-1 sm:col-start-2 sm:row-start-1">
        <StatusControls subscription={subscription} />
      </div>
    </article>
  );
}
