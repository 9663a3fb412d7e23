import { getPacket, type Packet } from '@contract/reports/months.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function usePacket(month: string): UseQueryResult<Packet> {
  return useQuery({
    queryKey: [getPacket.path, month],
    queryFn: () => call(getPacket, { params: { month } }),
    // A packet from an earlier visit must not be printed as today's.
    gcTime: 0,
  });
}
