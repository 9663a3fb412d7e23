import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { RequestOf } from '@contract/endpoint.ts';
import { submitReview, type Review } from '@contract/reviews/reviews.ts';
import { request } from '@/lib/request.ts';

type Body = RequestOf<typeof submitReview>['body'];

export function useSubmitReview(): UseMutationResult<Review, Error, Body> {
  return useMutation({
    mutationFn: ({ location, ...review }) =>
      request(submitReview, { body: { ...review, location: location ?? undefined } }),
  });
}
