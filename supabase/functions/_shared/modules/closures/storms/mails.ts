import { z } from 'zod';
import { cents, isoDate } from '../../../contract/fields.ts';
import { GRACE_DAYS } from '../../../domain/deadlines.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { addDays } from '../../../domain/island-date.ts';
import { formatMoney, totalOf } from '../../../domain/money.ts';
import { accountButton, balanceSentence, toAccount } from '../../billing/index.ts';
import { defineMail } from '../../messages/index.ts';
import { pickupsButton } from '../../pickups/index.ts';

const property = z.object({ subscriptionId: z.string(), address: z.string() });

const toPerson = z.object({
  firstName: z.string(),
  /** A site contact is told nothing of money. */
  isBilling: z.boolean(),
  holdsCards: z.boolean(),
});

const stormMail = defineMail({
  kind: 'storm',
  payload: toPerson.extend({ from: isoDate, message: z.string(), properties: z.array(property) }),
  compose({ firstName, isBilling, holdsCards, from, message, properties }, { siteUrl }) {
    const held = holdsCards ? 'no late fee falls and we charge no saved card' : 'no late fee falls';
    return {
      subject: 'Storm: no pickups until further notice',
      brief: `Storm: no pickups from ${formatDate(from, 'shortDay')} until further notice. We will tell you when the truck is back.`,
      blocks: [
        `Hi ${firstName}, our truck is not running from ${formatDate(from, 'day')}, until further notice.`,
        { quote: message },
        { facts: properties.map(({ address }) => [address, 'No pickups'] as const) },
        'We will tell you the day of your next pickup as soon as we can reach you again.',
        ...(isBilling ? [`Until then ${held}.`] : []),
        pickupsButton('See your pickups', siteUrl, properties[0]?.subscriptionId),
      ],
    };
  },
});

const reopened = property.extend({ isClosed: z.boolean(), nextPickup: isoDate.nullable() });
type Reopened = z.infer<typeof reopened>;

function nextAt({ isClosed, nextPickup }: Reopened): string {
  if (isClosed) return 'Still no pickups';
  return nextPickup ? formatDate(nextPickup, 'day') : 'Open, with no pickup due';
}

function nextOf(properties: Reopened[], style: 'day' | 'shortDay'): string {
  const [first] = properties.flatMap(({ nextPickup }) => nextPickup ?? []).sort();
  return first
    ? `Your next pickup is on ${formatDate(first, style)}`
    : 'The truck is running again';
}

const allClearMail = defineMail({
  kind: 'all-clear',
  payload: toPerson.extend({ from: isoDate, reopensOn: isoDate, properties: z.array(reopened) }),
  compose({ firstName, isBilling, holdsCards, from, reopensOn, properties }, { siteUrl }) {
    const isPartly = properties.some(({ isClosed }) => isClosed);
    const others = isPartly ? ' Some of your properties are still cut off.' : '';
    const cards = holdsCards
      ? ` Saved cards are charged again from ${formatDate(addDays(reopensOn, 1), 'day')}.`
      : '';
    const grace = `A bill that fell due in the storm can be paid until ${formatDate(addDays(reopensOn, GRACE_DAYS), 'day')} without a late fee.${cards}`;
    return {
      subject: `All clear. ${nextOf(properties, 'day')}`,
      heading: 'The truck is back',
      brief: `All clear. ${nextOf(properties, 'shortDay')}.${others}`,
      blocks: [
        `Hi ${firstName}, pickups start again on ${formatDate(reopensOn, 'day')}.${others} We come next:`,
        { facts: properties.map((each) => [each.address, nextAt(each)] as const) },
        ...(isBilling && !isPartly && from < reopensOn ? [grace] : []),
        pickupsButton('See your pickups', siteUrl, properties[0]?.subscriptionId),
      ],
    };
  },
});

const stormCreditMail = defineMail({
  kind: 'storm-credit',
  payload: toAccount.extend({
    credits: z.array(z.object({ description: z.string(), amountCents: cents })),
  }),
  compose({ credits, ...to }, sender) {
    const total = formatMoney(totalOf(credits));
    return {
      subject: `A credit of ${total} for pickups lost to the storm`,
      brief: `We have credited ${total} for pickups lost to the storm. ${balanceSentence(to)}`,
      blocks: [
        `Hello ${to.firstName}, you do not pay for the pickups that we could not make. Each is credited to account ${to.accountNumber} at its share of that month's price.`,
        {
          facts: credits.map(
            ({ description, amountCents }) => [description, formatMoney(amountCents)] as const,
          ),
        },
        balanceSentence(to),
        accountButton('See your billing', to, sender),
      ],
    };
  },
});

export const stormMails = [stormMail, allClearMail, stormCreditMail];
