import { z } from 'zod';
import { id, isoDate } from '../../contract/fields.ts';
import { pickup } from '../../contract/pickups/pickups.ts';
import { formatDate } from '../../domain/format-date.ts';
import { describeKinds } from '../../domain/schedule/wording.ts';
import { defineMail } from '../messages/index.ts';
import { pickupsButton } from '../pickups/index.ts';
import { unsubscribeUrls } from './links.ts';

export const remindedProperty = pickup
  .pick({ subscriptionId: true, kinds: true })
  .extend({ address: z.string() });

export const reminderMail = defineMail({
  kind: 'pickup-reminder',
  payload: z.object({
    date: isoDate,
    firstName: z.string(),
    token: id,
    properties: z.array(remindedProperty),
  }),
  compose: ({ date, firstName, token, properties }, { siteUrl }) => ({
    subject: `Reminder: pickup on ${formatDate(date, 'day')}`,
    heading: `We're coming on ${formatDate(date, 'day')}`,
    brief: `Pickup on ${formatDate(date, 'shortDay')}. Please have the bins ready by 6 AM at ${properties.length === 1 ? properties[0]?.address : `${properties.length} properties`}.`,
    blocks: [
      `Hi ${firstName}, please have the bins ready by 6 AM, and the way to them clear.`,
      { facts: properties.map(({ kinds, address }) => [describeKinds(kinds), address]) },
      pickupsButton('See your pickups', siteUrl, properties[0]?.subscriptionId),
    ],
    unsubscribe: unsubscribeUrls(siteUrl, token),
  }),
});
