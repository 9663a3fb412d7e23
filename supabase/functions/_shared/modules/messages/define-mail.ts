import type { z } from 'zod';
import type { Business } from '../../contract/site/site.ts';

/** A string is a paragraph. All of it is plain text, which the layout escapes. */
export type Block =
  | string
  | { button: string; url: string }
  | { facts: (readonly [label: string, value: string])[] }
  | { quote: string }
  | { code: string }
  | { smallPrint: string };

export interface MailContent {
  subject: string;
  /** The subject, unless given. */
  heading?: string;
  blocks: Block[];
  /** The notice as a text: about 120 characters, what matters first. The subject, unless given. */
  brief?: string;
  /** Follows the brief, if it fits. */
  briefUrl?: string;
  /** `pageUrl` is for a person. A mail program posts to `postUrl` to unsubscribe in one click. */
  unsubscribe?: { pageUrl: string; postUrl: string };
}

export interface Sender {
  business: Business;
  siteUrl: string;
  /** False with no Stripe key, when a link to pay would lead nowhere. */
  takesCards: boolean;
}

export interface Mail<Payload = unknown> {
  /** As given to `private.tell`. Once released it stays, since its mail may still be queued. */
  kind: string;
  /**
   * Also reads what earlier releases queued. So it names only the fields that the mail uses, never
   * a whole answer of the API, and a field added after a release is optional or has a default.
   */
  payload: z.ZodType<Payload>;
  compose(payload: Payload, sender: Sender): MailContent;
}

export function defineMail<Payload>(mail: Mail<Payload>): Mail<Payload> {
  return mail;
}
