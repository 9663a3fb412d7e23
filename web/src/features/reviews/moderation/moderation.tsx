import type { Review } from '@contract/reviews/reviews.ts';
import { averageRating } from '@domain/average-rating.ts';
import type { ReactNode } from 'react';
import { useAddressState } from '@/lib/use-address-state.ts';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Stat } from '@/ui/stat.tsx';
import { Tabs } from '@/ui/tabs.tsx';
import { ReviewCard } from './review-card.tsx';

export function Moderation({ reviews }: { reviews: Review[] }): ReactNode {
  const [params, setParams] = useAddressState();
  const tab = params.get('tab') === 'approved' ? 'approved' : 'pending';
  const pending = reviews.filter(({ isApproved }) => !isApproved);
  const approved = reviews.filter(({ isApproved }) => isApproved);
  const shown = tab === 'approved' ? approved : pending;

  return (
    <>
      <div className="mb-4 grid grid-cols-3 gap-2 sm:gap-4">
        <Stat label="Pending Reviews" value={pending.length} />
        <Stat label="Approved Reviews" value={approved.length} />
        <Stat label="Average Rating" value={`${averageRating(approved).toFixed(1)}/5`} />
      </div>
      <Tabs
        label="Reviews"
        value={tab}
        onChange={(chosen) => setParams({ tab: chosen })}
        tabs={[
          { value: 'pending', label: `Pending Reviews (${pending.length})` },
          { value: 'approved', label: `Approved Reviews (${approved.length})` },
        ]}
      >
        {shown.length === 0 && (
          <EmptyState>
            {tab === 'approved' ? 'No approved reviews yet' : 'No pending reviews to moderate'}
          </EmptyState>
        )}
        <div className="grid gap-3 lg:grid-cols-2">
          {shown.map((review) => (
            <ReviewCard key={review.id} review={review} />
          ))}
        </div>
      </Tabs>
    </>
  );
}
