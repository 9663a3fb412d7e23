import { z } from 'zod';
import { id, isoDate } from '../../contract/fields.ts';
import { formatDate } from '../../domain/format-date.ts';
import { defineMail } from '../messages/index.ts';
import { pickupsButton } from '../pickups/index.ts';

const calendarFailing = defineMail({
  kind: 'calendar-failing',
  payload: z.object({
    subscriptionId: id,
    firstName: z.string(),
    address: z.string(),
    source: z.string(),
    problem: z.string(),
  }),
  compose: ({ subscriptionId, firstName, address, source, problem }, { siteUrl }) => ({
    subject: `We cannot read the ${source} calendar of ${address}`,
    brief: `We cannot read the ${source} calendar of ${address}. New stays book no pickup.`,
    blocks: [
      `Hello ${firstName}, we have had no stays from this calendar for several hours. ${problem}`,
      'The pickups that it has booked still stand. But a new stay books none, and a cancelled one is still collected and charged. We keep trying every hour.',
      pickupsButton('See the calendar', siteUrl, subscriptionId),
    ],
  }),
});

const pickupRecords = defineMail({
  kind: 'pickup-records',
  payload: z.object({
    firstName: z.string(),
    month: isoDate,
    properties: z.array(z.object({ address: z.string(), collected: z.int() })),
  }),
  compose: ({ firstName, month, properties }, { siteUrl }) => ({
    subject: `Your pickup records for ${formatDate(month, 'month')}`,
    blocks: [
      `Hello ${firstName}, each property has a record of the month's pickups, with the times and the driver's photos. It shows no prices, so you can print it or save it as a PDF for the owner.`,
      { facts: properties.map(({ address, collected }) => [address, `${collected} collected`]) },
      { button: 'Open the records', url: `${siteUrl}/customer/properties?month=${month}` },
    ],
  }),
});

export const calendarMails = [calendarFailing, pickupRecords];
