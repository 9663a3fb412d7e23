import type { OfferedQuote } from '@contract/billing/quote.ts';
import type { SignupDetails } from '@contract/billing/checkout.ts';
import type { Draft } from './draft.ts';

/** The two calls behind the form: a visitor's, or those of a customer's own account. */
export interface Till {
  /** Tells its quotes from another's. */
  name: string;
  quote: (query: { plans: string; startDate: string; promoCode?: string }) => Promise<OfferedQuote>;
  /** Gives the address to go on to. */
  checkOut: (signup: Draft & SignupDetails) => Promise<string>;
}

/** What the form needs of a customer who is signed in. */
export interface Buyer {
  email: string;
  till: Till;
  /** How their later bills come, where that is not as for a visitor. */
  renewal?: string;
}
