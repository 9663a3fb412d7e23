import type { RequestOf } from '@contract/endpoint.ts';
import { sendInquiry } from '@contract/requests/inquiries.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import { useBrand } from '@/lib/use-brand.ts';

type Inquiry = RequestOf<typeof sendInquiry>['body'];

export function useSendInquiry(): UseMutationResult<unknown, Error, Inquiry> {
  const brand = useBrand();
  return useMutation({
    mutationFn: (body) => call(sendInquiry, { body }),
    onSuccess: () =>
      toast({
        title: 'Inquiry Sent',
        description: `Thank you. We reply ${brand ? `within ${brand.replyWithin}` : 'soon'}.`,
      }),
    meta: { refresh: false },
  });
}
