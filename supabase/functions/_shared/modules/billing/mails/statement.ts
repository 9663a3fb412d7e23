import { z } from 'zod';
import { statementSummary } from '../../../contract/billing/statements.ts';
import { cents, isoDate } from '../../../contract/fields.ts';
import { GRACE_IN_A_STORM } from '../../../domain/deadlines.ts';
import { formatDate, type DateStyle } from '../../../domain/format-date.ts';
import { formatMoney, SMALLEST_CHARGE, totalOf } from '../../../domain/money.ts';
import { defineMail, type Block, type Sender } from '../../messages/index.ts';
import { expiresSoon } from '../books/summary.ts';
import { card } from '../cards/processor.ts';
import {
  amounts,
  balanceSentence,
  lateFeeWarning,
  mailedInvoice,
  payButton,
  payLink,
  toAccount,
} from './parts.ts';

const payload = toAccount.extend({
  statement: statementSummary.pick({
    id: true,
    date: true,
    dueDate: true,
    previousBalanceCents: true,
    totalDueCents: true,
  }),
  poNumber: z.string().nullish(),
  lateFrom: isoDate,
  lateFeeCents: cents,
  isInStorm: z.boolean().default(false),
  isCardHeld: z.boolean().default(false),
  invoices: z.array(mailedInvoice),
  /** The card that will be charged, and for how much. */
  card: card.nullable(),
  cardCents: cents,
});
type Payload = z.infer<typeof payload>;

function figures({ statement, invoices }: Payload): Block {
  const { previousBalanceCents, totalDueCents } = statement;
  const previous = { description: 'Previous balance', amountCents: previousBalanceCents };
  const charges = invoices.flatMap(({ number, address, lines }) =>
    invoices.length === 1
      ? lines
      : [{ description: `${address} (invoice ${number})`, amountCents: totalOf(lines) }],
  );
  return amounts([
    ...(previousBalanceCents === 0 ? [] : [previous]),
    ...charges,
    { description: 'Total due', amountCents: Math.max(totalDueCents, 0) },
  ]);
}

function chargedWhen({ isCardHeld, statement }: Payload, style: DateStyle): string {
  return isCardHeld ? 'once the storm is over' : `on ${formatDate(statement.dueDate, style)}`;
}

function howToPay(mail: Payload, sender: Sender): Block[] {
  const { statement, card: saved, cardCents, balanceCents, accountNumber } = mail;
  if (balanceCents <= 0) return [`There is nothing to pay. ${balanceSentence(mail)}`];
  const due = formatDate(statement.dueDate);
  if (!saved) {
    return [
      `It is due on ${due}, in cash or by check to ${sender.business.businessName}, quoting account ${accountNumber}.`,
      ...(mail.isInStorm ? [GRACE_IN_A_STORM] : lateFeeWarning(mail.lateFrom, mail.lateFeeCents)),
      ...(sender.takesCards ? [payButton(mail, sender)] : []),
    ];
  }
  const older = balanceCents - cardCents;
  return [
    cardCents < SMALLEST_CHARGE
      ? 'That is too little to charge to a card, so it waits for your next statement.'
      : `We charge ${formatMoney(cardCents)} to your card ending in ${saved.last4} ${chargedWhen(mail, 'long')}.`,
    ...(older > 0 ? [`The other ${formatMoney(older)} is not charged to it.`] : []),
    ...(saved.expiresOn && expiresSoon(saved.expiresOn, statement.date)
      ? [`That card expires on ${formatDate(saved.expiresOn)}. Change it under Manage Billing.`]
      : []),
    payButton(mail, sender),
  ];
}

function briefOf(mail: Payload, total: string): string {
  const { statement, card: saved, cardCents, balanceCents } = mail;
  const due = formatDate(statement.dueDate, 'short');
  if (balanceCents <= 0) return 'Your statement is ready, and there is nothing to pay.';
  return saved && cardCents >= SMALLEST_CHARGE
    ? `Your statement is ${total}. We charge ${formatMoney(cardCents)} to your card ${chargedWhen(mail, 'short')}.`
    : `Your statement is ${total}, due on ${due}.`;
}

export const statementMail = defineMail({
  kind: 'statement',
  payload,
  compose(mail, sender) {
    const { statement, invoices, firstName } = mail;
    const only = invoices.length === 1 ? invoices[0] : undefined;
    const total = formatMoney(Math.max(statement.totalDueCents, 0));
    const name = `Statement of ${formatDate(statement.date)}`;
    return {
      subject: `${only ? `Invoice ${only.number}` : name}: ${total}`,
      heading: name,
      brief: briefOf(mail, total),
      briefUrl: mail.card ? undefined : payLink(mail, sender),
      blocks: [
        `Hello ${firstName}, here is your statement for ${only?.address ?? `account ${mail.accountNumber}`}.`,
        ...(mail.poNumber ? [`Your PO number: ${mail.poNumber}`] : []),
        figures(mail),
        ...howToPay(mail, sender),
        { button: 'See or print it', url: `${sender.siteUrl}/customer/statements/${statement.id}` },
      ],
    };
  },
});
