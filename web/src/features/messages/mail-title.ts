import type { LoggedMail } from '@contract/messages/mail-log.ts';
import { capitalise } from '@/lib/capitalise.ts';

/** The kinds whose own names would puzzle the office. */
const TITLES: Record<string, string> = {
  'charge-changed': 'A charge or credit',
  'debt-reminder': 'Reminder to pay',
  entry: 'A payment, credit or refund',
  message: 'A message from the office',
  notice: 'Notice to end service',
  'new-request': 'A new request, to the office',
  'new-review': 'A new review, to the office',
  'new-signup': 'A new signup, to the office',
  'sign-in': 'Link to sign in',
  suspended: 'Pickups suspended',
};

/** A mail has a subject only once it has been tried. */
export function titleOf({ subject, kind }: Pick<LoggedMail, 'subject' | 'kind'>): string {
  return subject ?? TITLES[kind] ?? capitalise(kind.replace(/[-_]/g, ' '));
}
