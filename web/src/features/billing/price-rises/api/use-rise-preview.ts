import {
  previewPriceRise,
  raisePrices,
  type RiseForm,
  type RisePreview,
} from '@contract/billing/price-rises.ts';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useRisePreview(
  body: RiseForm,
  query: { limit: number; offset: number },
): UseQueryResult<RisePreview> {
  return useQuery({
    queryKey: [previewPriceRise.path, body, query],
    queryFn: () => call(previewPriceRise, { body, query }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/** It takes the preview's `shown`. If it is refused, the preview is read again. */
export function useRaisePrices(body: RiseForm): UseMutationResult<unknown, Error, string> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (shown) => call(raisePrices, { body, query: { shown } }),
    onSuccess: () => toast({ title: 'Price Rise Announced' }),
    onError: () => client.invalidateQueries(),
  });
}
