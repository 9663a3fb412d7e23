import { acceptOffer } from '@contract/requests/requests.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import { useReportFailure } from './use-report-failure.ts';

interface Offer {
  date: string;
  priceCents: number;
}

export function useAcceptOffer(id: string): UseMutationResult<unknown, Error, Offer> {
  return useMutation({
    mutationFn: (body) => call(acceptOffer, { params: { id }, body }),
    onSuccess: () =>
      toast({ title: 'Pickup Booked', description: 'It goes on your next invoice.' }),
    onError: useReportFailure('Not Booked'),
  });
}
