import { z } from 'zod';
import { id, isoDate } from '../../contract/fields.ts';
import { formatDate } from '../../domain/format-date.ts';
import { MISS_REASON_LABELS, MISS_REASONS } from '../../domain/schedule/wording.ts';
import { defineMail, type Block } from '../messages/index.ts';

export function pickupsButton(label: string, siteUrl: string, subscriptionId?: string): Block {
  const query = subscriptionId ? `?subscriptionId=${subscriptionId}` : '';
  return { button: label, url: `${siteUrl}/customer/pickups${query}` };
}

export const missedPickupMail = defineMail({
  kind: 'pickup-missed',
  payload: z.object({
    subscriptionId: id,
    firstName: z.string(),
    address: z.string(),
    date: isoDate,
    reason: z.enum(MISS_REASONS),
  }),
  compose: ({ subscriptionId, firstName, address, date, reason }, { business, siteUrl }) => ({
    subject: `We couldn't collect on ${formatDate(date, 'day')}`,
    brief: `Sorry, we could not collect on ${formatDate(date, 'shortDay')} (${MISS_REASON_LABELS[reason]}) at ${address}. Call ${business.primaryPhone}.`,
    blocks: [
      `Hi ${firstName}, we're sorry: our driver could not make your pickup.`,
      {
        facts: [
          ['Address', address],
          ['Reason', MISS_REASON_LABELS[reason]],
        ],
      },
      `The portal has the driver's note and photo, if there are any, and your next pickup. If it can't wait, call ${business.primaryPhone}.`,
      pickupsButton('See what happened', siteUrl, subscriptionId),
    ],
  }),
});
