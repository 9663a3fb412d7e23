import type { RequestOf } from '@contract/endpoint.ts';
import {
  getReviewSettings,
  setReviewSettings,
  type ReviewSettings,
} from '@contract/reviews/review-requests.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf } from '@/lib/read-of.ts';
import { toast } from '@/lib/toast.ts';

export function useReviewSettings(): UseQueryResult<ReviewSettings> {
  return useQuery(readOf(getReviewSettings));
}

export function useSetReviewSettings(): UseMutationResult<
  ReviewSettings,
  Error,
  RequestOf<typeof setReviewSettings>['body']
> {
  return useMutation({
    mutationFn: (body) => call(setReviewSettings, { body }),
    onSuccess: ({ isOn }) =>
      toast({ title: isOn ? 'Customers Will Be Asked' : 'Nobody Will Be Asked' }),
  });
}
