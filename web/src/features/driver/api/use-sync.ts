import { getDriverDay, sendTaps } from '@contract/driver/driver.ts';
import { skipToken, useQuery } from '@tanstack/react-query';
import { exclusively } from '@/lib/exclusively.ts';
import type { Read } from '@/lib/read.ts';
import type { KeptTap } from '../phone/database.ts';
import { fetchDays } from './fetch-days.ts';
import { sendUnsent } from './send-unsent.ts';
import { rereadPhone } from './use-phone.ts';

const RETRY_MS = 5_000;
const REFRESH_MS = 60_000;
const OUTCOME = ['driver-outcome'];
const EAGER = { refetchOnWindowFocus: 'always', refetchOnReconnect: 'always' } as const;

export interface Sync {
  /** Why the last exchange failed, or null. It stays set during the next try. */
  failure: unknown;
  isBusy: boolean;
  now: () => void;
}

// One exchange at a time across all tabs, or a list fetched before a tap was sent could overwrite
// that tap.
function inTurn(exchange: typeof sendUnsent, driverId: string): Read<null>['queryFn'] {
  return async ({ client }) => {
    const onProgress = (): void => void rereadPhone(client);
    const failure = await exclusively('driver-sync', () => exchange(driverId, onProgress)).then(
      () => null,
      (error: unknown) => error,
    );
    client.setQueryData([...OUTCOME, driverId], { failure });
    await rereadPhone(client);
    return null;
  };
}

/** Its answers go into the phone's own storage, which is what the pages show. */
export function daysRead(driverId: string): Read<null> {
  return { queryKey: [getDriverDay.path, driverId], queryFn: inTurn(fetchDays, driverId) };
}

/** Sends what is unsent and refreshes the list, for as long as the page is open. */
export function useSync(driverId: string, unsent: KeptTap[]): Sync {
  const outcome = useQuery<Pick<Sync, 'failure'>>({
    queryKey: [...OUTCOME, driverId],
    queryFn: skipToken,
  });
  const failure = outcome.data?.failure ?? null;
  const newest = unsent.at(-1)?.turn;

  const sending = useQuery({
    ...EAGER,
    queryKey: [sendTaps.path, driverId, newest],
    queryFn: inTurn(sendUnsent, driverId),
    enabled: newest !== undefined,
    refetchInterval: RETRY_MS,
    refetchIntervalInBackground: true,
  });
  const fetching = useQuery({
    ...EAGER,
    ...daysRead(driverId),
    refetchInterval: failure ? RETRY_MS : REFRESH_MS,
  });

  return {
    failure,
    isBusy: sending.isFetching || fetching.isFetching,
    now() {
      void sending.refetch();
      void fetching.refetch();
    },
  };
}
