import type { DeadEnd, Ways } from '@contract/messages/ways.ts';
import { formatInstant } from '@domain/format-date.ts';

export const WAY_NAMES = { mail: 'Email', text: 'Text', call: 'Phone call' } as const;

export const asTyped = (textPhone: string): string =>
  textPhone.replace(/^\+1(\d{3})(\d{3})/, '$1-$2-');

/** The ways that are open, in the order in which they are tried. */
export function describeWays(ways: Ways): string {
  const { firstWay, email, mailProblem, textPhone, textProblem, canText } = ways;
  const open = {
    mail: email && !mailProblem && `email to ${email}`,
    text: canText && textPhone && !textProblem && `text to ${asTyped(textPhone)}`,
    call: 'phone call',
  };
  const inTurn = [...new Set([firstWay, 'mail', 'text', 'call'] as const)];
  return `By ${inTurn
    .slice(0, inTurn.indexOf('call') + 1)
    .map((way) => open[way])
    .filter(Boolean)
    .join(', or else by ')}.`;
}

export function describeDeadEnd(address: string, { reason, since, detail }: DeadEnd): string {
  const day = formatInstant(since, 'short');
  return {
    bounced: `Mail to ${address} bounced on ${day}. ${detail ?? ''}`,
    complained: `Our mail to ${address} was marked as spam on ${day}.`,
    stopped: `${address} replied STOP on ${day}. Texting START to our number turns texts back on.`,
    'no-texts': `${address} takes no texts. ${detail ?? ''}`,
  }[reason];
}
