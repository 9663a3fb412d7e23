import { closeMonth, getPacket, type Packet } from '@contract/reports/months.ts';
import { formatDate } from '@domain/format-date.ts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useCloseMonth({ month, shown }: Packet): UseMutationResult<Packet, Error, void> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: () => call(closeMonth, { params: { month }, query: { shown } }),
    onSuccess: () => toast({ title: `${formatDate(month, 'month')} Is Closed` }),
    onError: () => client.invalidateQueries({ queryKey: [getPacket.path] }),
  });
}
