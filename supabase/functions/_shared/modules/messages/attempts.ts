import type { Context } from '../../platform/context.ts';
import { asJson, nothing } from '../../platform/database.ts';
import type { TextDelivery } from '../../platform/twilio.ts';

/** One try at one mail or text. */
export interface Attempt extends TextDelivery {
  id: string;
  subject?: string;
}

export function unwritten(id: string): Attempt {
  return { id, outcome: 'refused', error: 'The message could not be written.' };
}

export function isSettled({ outcome }: Attempt): boolean {
  return outcome === 'sent' || outcome === 'refused';
}

export async function recordAttempts({ system }: Context, attempts: Attempt[]): Promise<void> {
  await system.call('record_mail_attempts', { p_attempts: asJson(attempts) }, nothing);
}
