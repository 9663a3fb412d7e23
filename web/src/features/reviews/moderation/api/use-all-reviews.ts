import { listAllReviews, type Review } from '@contract/reviews/reviews.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useAllReviews(): UseQueryResult<Review[]> {
  return useQuery(readOf(listAllReviews));
}
