import {
  useQuery,
  useQueryClient,
  type QueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { readPhone, type PhoneState } from '../phone/read-phone.ts';

const PHONE = 'driver-phone';

/**
 * Reads the stops and taps from the phone's own storage, never from the network. It reads again
 * each minute, to notice midnight.
 */
export function usePhone(driverId: string): UseQueryResult<PhoneState> {
  return useQuery({
    queryKey: [PHONE, driverId],
    queryFn: () => readPhone(driverId),
    refetchInterval: 60_000,
    refetchOnWindowFocus: 'always',
  });
}

export async function rereadPhone(client: QueryClient): Promise<void> {
  // A read that began before the change would otherwise be reused, and show the old data.
  await client.cancelQueries({ queryKey: [PHONE] });
  await client.invalidateQueries({ queryKey: [PHONE] });
}

export function useRereadPhone(): () => Promise<void> {
  const client = useQueryClient();
  return () => rereadPhone(client);
}
