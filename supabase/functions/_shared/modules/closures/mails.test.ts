import { expect, test } from 'vitest';
import { oneSegment } from '../../domain/one-segment.ts';
import { mails } from './index.ts';

// The longest names of days, and two properties, make the longest texts.
const [from, to, nextPickup] = ['2027-09-22', '2027-09-29', '2027-09-30'];
const place = { subscriptionId: crypto.randomUUID(), address: '12 Contant', nextPickup };
const changed = { ...place, dropped: [from], added: [], creditCents: 0, isClosed: false };
const facts = {
  firstName: 'Marva',
  closure: { from, to, moveTo: null, message: 'Road works' },
  properties: [changed, { ...changed, isClosed: true }],
  from,
  reopensOn: to,
  message: 'Stay safe',
  isBilling: true,
  holdsCards: true,
  accountId: crypto.randomUUID(),
  accountNumber: 101,
  billingMethod: 'invoice',
  payToken: crypto.randomUUID(),
  balanceCents: -123_456,
  credits: [{ description: 'Storm credit', amountCents: 123_456 }],
};
const sender: any = { business: {}, siteUrl: 'https://example.com', takesCards: false };

test.each(mails.map((mail): [string, any] => [mail.kind, mail]))(
  'the text of %s fits one segment, uncut',
  (_, mail) => {
    const { brief } = mail.compose(mail.payload.parse(facts), sender);
    expect(oneSegment('Love City Hauling', brief)).toContain(brief);
  },
);
