import { deleteReview } from '@contract/reviews/reviews.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

export function useDeleteReview(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id) => call(deleteReview, { params: { id } }),
    onSuccess: () =>
      toast({ title: 'Review deleted', description: 'The review has been permanently deleted.' }),
    onError: (error) => toastFailure('Error deleting review', messageOf(error)),
  });
}
