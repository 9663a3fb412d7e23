import { NOTICE_DAYS } from '../../../domain/deadlines.ts';
import { formatDate } from '../../../domain/format-date.ts';
import type { IslandDate } from '../../../domain/island-date.ts';
import { formatFee, type CardFee } from '../../../domain/money.ts';

export function describeCycle(cycleMonths: number): string {
  return cycleMonths === 1 ? 'on the 1st of each month' : `every ${cycleMonths} months`;
}

/** What the card networks want agreed before a card is charged in its owner's absence. */
export function consentToCharges(
  from: IslandDate,
  fee: CardFee,
  cycleMonths = 1,
  isOnCall = false,
): string {
  const when = describeCycle(cycleMonths);
  const withFee = formatFee(fee) && `, a processing fee of ${formatFee(fee)}`;
  const pickups = isOnCall ? 'the pickups that you book, ' : '';
  return (
    `You allow us to save this card and, from ${formatDate(from)}, to charge it for your account's ` +
    `statement ${when}: your plans${withFee}, ${pickups}and any extras or late fees. ` +
    `You can stop with ${NOTICE_DAYS} days' notice.`
  );
}
