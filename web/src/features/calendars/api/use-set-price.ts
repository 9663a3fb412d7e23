import { setCalendarPrice } from '@contract/calendars/calendars.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useSetPrice(id: string): UseMutationResult<unknown, Error, { priceCents: number }> {
  return useMutation({
    mutationFn: (body) => call(setCalendarPrice, { params: { id }, body }),
    onSuccess: () => toast({ title: 'Price Updated' }),
  });
}
