import type { Parts } from '../../supabase/functions/_shared/contract/endpoint-url.ts';
import type {
  Endpoint,
  RequestOf,
  ResultOf,
} from '../../supabase/functions/_shared/contract/endpoint.ts';
import type { NewStaff } from '../../supabase/functions/_shared/modules/staff/index.ts';
import type { Database } from '../database/database.ts';

/** What a sample is made with. Going through the API keeps it as true as real data. */
export interface Demo {
  /** As the admin unless a token is given, and each time from a new address. */
  call: <E extends Endpoint>(
    endpoint: E,
    parts?: RequestOf<E> | Parts,
    token?: string,
  ) => Promise<ResultOf<E>>;
  sql: Database['query'];
  /** False when everyone is billed by invoice. */
  takesCards: boolean;
  pay: (checkoutUrl: string, card?: string) => Promise<void>;
  /** Gives the customer's token. */
  signIn: (email: string) => Promise<string>;
  addStaff: (staff: NewStaff) => Promise<{ id: string; password: string; token: string }>;
  /** Puts a rental calendar on the stand-in, and gives its address. */
  publishCalendar: (name: string, text: string) => Promise<string>;
  now: () => Date;
  /** Runs `work` with the clock set back. What falls due since is caught up afterwards. */
  daysAgo: <Result>(days: number, work: () => Promise<Result>) => Promise<Result>;
  /** Lets Stripe and the jobs do all that is due. */
  runJobs: () => Promise<void>;
  /** Adds a line to what `npm start` prints, now and on later starts. */
  announce: (label: string, text: string) => void;
}

export type Sample = (demo: Demo) => Promise<void>;
