import { getPacket, type Packet } from '@contract/reports/months.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function usePacket(month: string): UseQueryResult<Packet> {
  return useQuery({
    ...readOf(getPacket, { params: { month } }),
    // A packet from an earlier visit must not be printed as today's.
    gcTime: 0,
  });
}
