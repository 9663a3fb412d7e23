import type { QueryKey } from '@tanstack/react-query';

/** What `useQuery` is given, as a value, so that a page can start it before its card is drawn. */
export interface Read<Answer = unknown> {
  queryKey: QueryKey;
  queryFn: () => Promise<Answer>;
}

/** An account, by its own id or else by one of its properties. With neither, the default one. */
export interface WhichAccount {
  accountId?: string;
  subscriptionId?: string;
}
