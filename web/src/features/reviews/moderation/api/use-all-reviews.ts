import { listAllReviews, type Review } from '@contract/reviews/reviews.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useAllReviews(): UseQueryResult<Review[]> {
  return useQuery({ queryKey: [listAllReviews.path], queryFn: () => call(listAllReviews) });
}
