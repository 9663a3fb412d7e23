import { z } from 'zod';
import { cents, isoDate } from '../../../contract/fields.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import { defineMail } from '../../messages/index.ts';
import {
  accountButton,
  balanceSentence,
  lateFeeWarning,
  payButton,
  payLink,
  toAccount,
} from './parts.ts';

const CAUSES: Record<string, string> = {
  no_card: 'there is no card on your account',
  authentication_required: 'your bank wants you to confirm this payment yourself',
  brand_changed: 'your bank has replaced your card, and we need you to save the new one',
  expired_card: 'your card has expired',
};

const declinedMail = defineMail({
  kind: 'card-declined',
  payload: toAccount.extend({
    amountCents: cents,
    code: z.string(),
    retryOn: isoDate.nullable(),
    lateFrom: isoDate.nullable(),
    lateFeeCents: cents.nullable(),
  }),
  compose: ({ amountCents, code, retryOn, lateFrom, lateFeeCents, ...to }, sender) => ({
    subject: `Your card payment of ${formatMoney(amountCents)} failed`,
    brief: `Your card payment of ${formatMoney(amountCents)} failed. Please pay, or change the card.`,
    briefUrl: payLink(to, sender),
    blocks: [
      `Hello ${to.firstName}, ${CAUSES[code] ?? 'your card was declined'}. ${balanceSentence(to)}`,
      retryOn
        ? `We try the card again on ${formatDate(retryOn)}.`
        : 'We will not try again by ourselves.',
      ...lateFeeWarning(lateFrom, lateFeeCents),
      payButton(to, sender),
      'To change the saved card, sign in and choose Manage Billing. We try a new one straight away.',
      accountButton('Change your card', to, sender),
    ],
  }),
});

const byInvoiceMail = defineMail({
  kind: 'billed-by-invoice',
  payload: toAccount,
  compose: (to, sender) => ({
    subject: 'You are now billed by invoice',
    brief: `We no longer charge your card. Please pay each statement in cash or by check.`,
    blocks: [
      `Hello ${to.firstName}, we no longer charge your card. Please pay each statement in cash or by check to ${sender.business.businessName}.`,
      balanceSentence(to),
      payButton(to, sender),
    ],
  }),
});

const signupRefundedMail = defineMail({
  kind: 'signup-refunded',
  payload: toAccount.extend({ address: z.string(), amountCents: cents }),
  compose: ({ firstName, address, amountCents }, { business, siteUrl }) => ({
    subject: `We are refunding ${formatMoney(amountCents)}`,
    brief: `Your second signup was not needed, so ${formatMoney(amountCents)} goes back to your card within ten days.`,
    blocks: [
      `Hello ${firstName}, your new signup for ${address} was not needed: you already have a subscription there, or we had cancelled the signup. The payment goes back to the card, which can take ten days.`,
      `To change your plan, sign in or call ${business.primaryPhone}.`,
      { button: 'Open your account', url: `${siteUrl}/customer/login` },
    ],
  }),
});

export const cardMails = [declinedMail, byInvoiceMail, signupRefundedMail];
