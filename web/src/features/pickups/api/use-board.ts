import { getBoard, type Board } from '@contract/pickups/board.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

/** The driver changes the day while the office watches it. */
export const LIVE = { refetchInterval: 20_000, refetchOnWindowFocus: true, staleTime: 0 };

/** A blank date is today, and stays so past midnight. */
export function useBoard(date: string): UseQueryResult<Board> {
  return useQuery({
    ...LIVE,
    ...readOf(getBoard, { query: { date } }),
  });
}
