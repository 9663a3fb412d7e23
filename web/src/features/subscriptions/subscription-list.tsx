import type { ReactNode } from 'react';
import { offsetIn, useAddressState } from '@/lib/use-address-state.ts';
import { SearchField } from '@/ui/search-field.tsx';
import { SearchResults } from '@/ui/search-results.tsx';
import { StatusFilter } from '@/ui/status-filter.tsx';
import { useSubscriptions } from './api/use-subscriptions.ts';
import { SubscriptionCard } from './subscription-card.tsx';

const PAGE_SIZE = 20;
const FILTERS = ['active', 'paused', 'cancelled', 'pending'] as const;

export function SubscriptionList(): ReactNode {
  const [params, setParams] = useAddressState();
  const q = params.get('q') ?? '';
  const status = FILTERS.find((filter) => filter === params.get('status'));
  const offset = offsetIn(params);
  const subscriptions = useSubscriptions({ q, status, offset, limit: PAGE_SIZE });

  return (
    <>
      <div role="search" className="mb-3 grid gap-2 sm:grid-cols-[1fr_12rem]">
        <SearchField
          label="Search by name, email, phone or address"
          placeholder="Search subscribers..."
          value={q}
          onSearch={(typed) => setParams({ q: typed, offset: null })}
        />
        <StatusFilter
          statuses={FILTERS}
          value={status}
          onChange={(chosen) => setParams({ status: chosen, offset: null })}
        />
      </div>
      <SearchResults
        query={subscriptions}
        limit={PAGE_SIZE}
        noun="subscription"
        empty={
          q || status ? 'No subscriptions match your search criteria.' : 'No subscriptions found.'
        }
      >
        {(rows) =>
          rows.map((subscription) => (
            <SubscriptionCard key={subscription.id} subscription={subscription} />
          ))
        }
      </SearchResults>
    </>
  );
}
