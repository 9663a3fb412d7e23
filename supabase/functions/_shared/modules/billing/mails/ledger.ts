import { z } from 'zod';
import { charge } from '../../../contract/billing/charges.ts';
import { entry, type EntryReason } from '../../../contract/billing/entries.ts';
import { cents, isoDate } from '../../../contract/fields.ts';
import { GRACE_DAYS } from '../../../domain/deadlines.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import { defineMail } from '../../messages/index.ts';
import {
  amounts,
  balanceSentence,
  mailedInvoice,
  payButton,
  payLink,
  toAccount,
  withTotal,
} from './parts.ts';

const SUBJECTS: Record<EntryReason, (amount: string) => string> = {
  opening: (amount) => `An opening balance of ${amount}`,
  goodwill: (amount) => `A credit of ${amount} on your account`,
  waiver: (amount) => `We have taken ${amount} off your bill`,
  void: (amount) => `We have voided an invoice: ${amount} is no longer owed`,
  'write-off': (amount) => `${amount} is no longer owed`,
  'free-month': (amount) => `A credit of ${amount} for a month without service`,
  storm: (amount) => `A credit of ${amount} for pickups lost to the storm`,
  promotion: (amount) => `A credit of ${amount} for your promotion code`,
  referral: (amount) => `A credit of ${amount} for your referral`,
  slip: (amount) => `A correction of ${amount} on your account`,
  bounced: (amount) => `Your payment of ${amount} was returned unpaid`,
  refund: (amount) => `A refund of ${amount}`,
  dispute: (amount) => `Your bank has taken back a payment of ${amount}`,
  returned: (amount) => `${amount} is back on your account`,
};

/** Of every payment, credit and reversal. */
const entryMail = defineMail({
  kind: 'entry',
  payload: toAccount.extend({
    entry: entry.pick({ reason: true, description: true, amountCents: true }),
    droppedFeeCents: cents,
    /** Those that it paid. */
    invoices: z.array(mailedInvoice),
  }),
  compose({ entry: posted, droppedFeeCents, invoices, ...to }, sender) {
    const { reason, description } = posted;
    const amountCents = Math.abs(posted.amountCents);
    const amount = formatMoney(amountCents);
    const dropped = `we have taken back the late fee of ${formatMoney(droppedFeeCents)}.`;
    const ending = [balanceSentence(to), payButton(to, sender)];
    if (reason) {
      return {
        subject: SUBJECTS[reason](amount),
        brief: `${SUBJECTS[reason](amount)}. ${balanceSentence(to)}`,
        briefUrl: payLink(to, sender),
        blocks: [
          `Hello ${to.firstName}, this has been entered on account ${to.accountNumber}.`,
          amounts([{ description, amountCents }]),
          ...(droppedFeeCents > 0 ? [`With it, ${dropped}`] : []),
          ...ending,
        ],
      };
    }

    const only = invoices.length === 1 ? invoices[0] : undefined;
    const paid = invoices.map(({ number }) => number).join(', ');
    return {
      subject: `Receipt for ${amount}${only ? `, invoice ${only.number}` : ''}`,
      heading: 'Thank you for your payment',
      brief: `Thank you, we have received ${amount}. ${balanceSentence(to)}`,
      blocks: [
        `Hello ${to.firstName}, we have received ${amount} for ${only?.address ?? `account ${to.accountNumber}`} (${description}).`,
        ...(only ? [withTotal(only.lines)] : paid ? [`It went toward invoices ${paid}.`] : []),
        ...(droppedFeeCents > 0 ? [`It reached us in time, so ${dropped}`] : []),
        ...ending,
      ],
    };
  },
});

const chargeMail = defineMail({
  kind: 'charge-changed',
  payload: toAccount.extend({
    what: z.enum(['added', 'waived', 'deducted']),
    charge: charge.pick({ description: true, amountCents: true, waitingCents: true }),
  }),
  compose({ what, charge: { description, amountCents, waitingCents }, ...to }, sender) {
    const name = `${amountCents < 0 ? 'credit' : 'charge'} of ${formatMoney(Math.abs(amountCents))}`;
    const subjects = {
      added: `A ${name} for your next statement`,
      waived: `We have taken back a ${name}`,
      deducted: 'We have lowered your balance',
    };
    const way = waitingCents < 0 ? 'comes off' : 'goes on';
    return {
      subject: subjects[what],
      brief: `${subjects[what]}: ${description}.`,
      blocks: [
        `Hello ${to.firstName}, this concerns account ${to.accountNumber}.`,
        amounts([{ description, amountCents }]),
        ...(waitingCents === 0
          ? []
          : [`${formatMoney(Math.abs(waitingCents))} ${way} your next statement.`]),
        balanceSentence(to),
        payButton(to, sender),
      ],
    };
  },
});

const lateFeeMail = defineMail({
  kind: 'late-fee-charged',
  payload: toAccount.extend({ feeCents: cents, bill: z.string(), dueDate: isoDate }),
  compose: ({ feeCents, bill, dueDate, ...to }, sender) => ({
    subject: `A late fee of ${formatMoney(feeCents)} for your ${bill}: ${formatMoney(to.balanceCents + feeCents)} is owed in all`,
    brief: `${formatMoney(to.balanceCents)} is overdue, and a ${formatMoney(feeCents)} late fee comes on top.`,
    briefUrl: payLink(to, sender),
    blocks: [
      `Hello ${to.firstName}, your ${bill} was due on ${formatDate(dueDate)} and was not paid within ${GRACE_DAYS} days.`,
      amounts([
        { description: 'Still to pay now', amountCents: to.balanceCents },
        { description: 'Late fee, on your next statement', amountCents: feeCents },
        { description: 'Owed in all', amountCents: to.balanceCents + feeCents },
      ]),
      `If you paid in time, please call ${sender.business.primaryPhone}.`,
      payButton(to, sender),
    ],
  }),
});

export const ledgerMails = [entryMail, chargeMail, lateFeeMail];
