import type { Access } from '@contract/endpoint.ts';
import type { QueryFunctionContext, QueryKey } from '@tanstack/react-query';

/** What `useQuery` is given, as a value, so that a page can start it before its card is drawn. */
export interface Read<Answer = unknown> {
  queryKey: QueryKey;
  queryFn: (context: QueryFunctionContext) => Promise<Answer>;
  /** Whom the server would answer. */
  access?: Access;
  /** Too heavy, or too sensitive, to be read for a link that is only pointed at. */
  isOnArrivalOnly?: true;
}

/** An account, by its own id or else by one of its properties. With neither, the default one. */
export interface WhichAccount {
  accountId?: string;
  subscriptionId?: string;
}
