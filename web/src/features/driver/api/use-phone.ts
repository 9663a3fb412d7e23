import { useQuery, type QueryClient, type UseQueryResult } from '@tanstack/react-query';
import { applyTap } from '../phone/apply-tap.ts';
import type { KeptTap } from '../phone/database.ts';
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

/** Shows a tap that was just kept without reading two days' stops again. Sending it reads them. */
export async function showTap(client: QueryClient, kept: KeptTap): Promise<void> {
  await client.cancelQueries({ queryKey: [PHONE] });
  client.setQueryData<PhoneState>(
    [PHONE, kept.driver.id],
    (phone) =>
      phone && {
        ...phone,
        today: phone.today && applyTap(phone.today, kept.tap),
        unsent: [...phone.unsent.filter(({ turn }) => turn !== kept.turn), kept],
      },
  );
}
