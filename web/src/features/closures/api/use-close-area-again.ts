import { closeAreaAgain, type Storm } from '@contract/closures/storms.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useCloseAreaAgain(
  id: string,
  areaId: string,
): UseMutationResult<Storm, Error, void> {
  return useMutation({
    mutationFn: () => call(closeAreaAgain, { params: { id, areaId } }),
    onSuccess: () => toast({ title: 'Area Closed Again' }),
  });
}
