import type { UseQueryResult } from '@tanstack/react-query';
import type { Review } from '@contract/reviews/reviews.ts';
import { usePublicRead } from '@/lib/use-public-read.ts';

export function useApprovedReviews(): UseQueryResult<Review[]> {
  return usePublicRead('/api/reviews?status=approved&limit=6');
}
