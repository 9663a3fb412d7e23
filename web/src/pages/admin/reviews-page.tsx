import type { ReactNode } from 'react';
import { useAllReviews } from '@/features/reviews/moderation/api/use-all-reviews.ts';
import { Moderation } from '@/features/reviews/moderation/moderation.tsx';
import { ReviewRequestsCard } from '@/features/reviews/requests/review-requests-card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function ReviewsPage(): ReactNode {
  return (
    <>
      <PageTitle
        title="Reviews"
        description="The home page shows the six newest that you have approved."
      />
      <Loaded query={useAllReviews()}>
        {(reviews) => (
          <>
            <ReviewRequestsCard />
            <Moderation reviews={reviews} />
          </>
        )}
      </Loaded>
    </>
  );
}
