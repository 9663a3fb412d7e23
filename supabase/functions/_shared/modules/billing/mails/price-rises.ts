import { z } from 'zod';
import { cents, isoDate } from '../../../contract/fields.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import { defineMail } from '../../messages/index.ts';
import { accountButton, toAccount } from './parts.ts';

const payload = toAccount.extend({
  prices: z.array(
    z.object({ address: z.string(), startsOn: isoDate, fromCents: cents, toCents: cents }),
  ),
});

function briefOf([first, ...others]: z.infer<typeof payload>['prices']): string | undefined {
  if (!first) return undefined;
  const from = formatDate(first.startsOn, 'short');
  const all = [first, ...others];
  const total = (side: 'fromCents' | 'toCents'): string =>
    formatMoney(all.reduce((sum, price) => sum + price[side], 0));
  const where = others.length > 0 ? `${all.length} properties` : first.address;
  return `From ${from} your monthly price goes from ${total('fromCents')} to ${total('toCents')} for ${where}.`;
}

const notice = defineMail({
  kind: 'price-rise',
  payload,
  compose: ({ prices, ...to }, sender) => ({
    subject: 'Your monthly price is going up',
    brief: briefOf(prices),
    blocks: [
      `Hello ${to.firstName}, this is advance notice of a new price on account ${to.accountNumber}. Months that are already billed stay as they are.`,
      {
        facts: prices.map(({ address, startsOn, fromCents, toCents }) => [
          address,
          `${formatMoney(toCents)} a month from ${formatDate(startsOn)}, in place of ${formatMoney(fromCents)}`,
        ]),
      },
      ...(to.billingMethod === 'card' ? ['The card fee is added, as now.'] : []),
      `You need do nothing. With any question, please call ${sender.business.primaryPhone}.`,
      accountButton('See your billing', to, sender),
    ],
  }),
});

const undone = defineMail({
  kind: 'price-rise-undone',
  payload,
  compose: ({ prices, ...to }, sender) => ({
    subject: 'Your price is not going up after all',
    brief: 'Your price is not going up after all. We have withdrawn the rise.',
    blocks: [
      `Hello ${to.firstName}, we have withdrawn the rise that we announced for ${prices.map(({ address }) => address).join('; ')}.`,
      accountButton('See your billing', to, sender),
    ],
  }),
});

export const priceRiseMails = [notice, undone];
