import { getDriverDay, sendTaps } from '@contract/driver/driver.ts';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { exclusively } from '@/lib/exclusively.ts';
import type { KeptTap } from '../phone/database.ts';
import { fetchDays } from './fetch-days.ts';
import { sendUnsent } from './send-unsent.ts';
import { useRereadPhone } from './use-phone.ts';

const RETRY_MS = 5_000;
const REFRESH_MS = 60_000;
const EAGER = { refetchOnWindowFocus: 'always', refetchOnReconnect: 'always' } as const;

export interface Sync {
  /** Why the last exchange failed, or null. It stays set during the next try. */
  failure: unknown;
  isBusy: boolean;
  now: () => void;
}

/** Sends what is unsent and refreshes the list, for as long as the page is open. */
export function useSync(driverId: string, unsent: KeptTap[]): Sync {
  const reread = useRereadPhone();
  const [failure, setFailure] = useState<unknown>(null);
  const newest = unsent.at(-1)?.turn;

  // One exchange at a time across all tabs, or a list fetched before a tap was sent could overwrite
  // that tap.
  const inTurn = (exchange: typeof sendUnsent) => async (): Promise<null> => {
    await exclusively('driver-sync', () => exchange(driverId, () => void reread())).then(
      () => setFailure(null),
      setFailure,
    );
    await reread();
    return null;
  };
  const sending = useQuery({
    ...EAGER,
    queryKey: [sendTaps.path, driverId, newest],
    queryFn: inTurn(sendUnsent),
    enabled: newest !== undefined,
    refetchInterval: RETRY_MS,
    refetchIntervalInBackground: true,
  });
  const fetching = useQuery({
    ...EAGER,
    queryKey: [getDriverDay.path, driverId],
    queryFn: inTurn(fetchDays),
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
