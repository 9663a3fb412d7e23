import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { readPhone, type PhoneState } from '../phone/read-phone.ts';

const PHONE = 'driver-phone';

/** All that the page shows comes from the phone. It is read again each minute, to notice midnight. */
export function usePhone(driverId: string): UseQueryResult<PhoneState> {
  return useQuery({
    queryKey: [PHONE, driverId],
    queryFn: () => readPhone(driverId),
    refetchInterval: 60_000,
    refetchOnWindowFocus: 'always',
  });
}

export function useRereadPhone(): () => Promise<void> {
  const queries = useQueryClient();
  return async () => {
    // A first read that is under way would otherwise be taken for the new one.
    await queries.cancelQueries({ queryKey: [PHONE] });
    await queries.invalidateQueries({ queryKey: [PHONE] });
  };
}
