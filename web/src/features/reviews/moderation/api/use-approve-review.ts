import { approveReview } from '@contract/reviews/reviews.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

export function useApproveReview(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id) => call(approveReview, { params: { id }, body: { isApproved: true } }),
    onSuccess: () =>
      toast({ title: 'Review approved', description: 'The review is now visible to customers.' }),
    onError: (error) => toastFailure('Error approving review', messageOf(error)),
  });
}
