import { z } from 'zod';
import { cents, id } from '../../../contract/fields.ts';
import { invoice as invoiceSchema } from '../../../contract/billing/invoices.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import { GRACE_DAYS } from '../../../domain/deadlines.ts';
import { lateFeeWarning, mailedLines, withTotal } from '../mails/parts.ts';
import { addressee, billingButton } from '../mails/service.ts';
import { defineMail, type Block } from '../../messages/index.ts';

const mailedInvoice = invoiceSchema
  .pick({
    number: true,
    dueDate: true,
    lateFrom: true,
    lateFeeCents: true,
    totalCents: true,
    balanceCents: true,
    status: true,
  })
  .extend({
    lines: mailedLines,
    payments: z.array(z.object({ id, amountCents: cents })),
  });
type MailedInvoice = z.infer<typeof mailedInvoice>;

const aboutInvoice = addressee.extend({ invoice: mailedInvoice });

const warningOn = ({ status, lateFrom, lateFeeCents }: MailedInvoice): Block[] =>
  status === 'open' ? lateFeeWarning(lateFrom, lateFeeCents) : [];

const issued = defineMail({
  kind: 'invoice',
  payload: aboutInvoice,
  compose: ({ invoice, ...to }, sender) => ({
    subject: `Invoice ${invoice.number}: ${formatMoney(invoice.totalCents)}`,
    blocks: [
      `Hello ${to.firstName}, here is your invoice for ${to.address}.`,
      withTotal(invoice.lines),
      invoice.status === 'open'
        ? `It is due on ${formatDate(invoice.dueDate)}, in cash or by check to ${sender.business.businessName}.`
        : 'Your credit covers it, so there is nothing to pay.',
      ...warningOn(invoice),
      billingButton('See or print it', to, sender),
    ],
  }),
});

const receipt = defineMail({
  kind: 'receipt',
  payload: aboutInvoice.extend({ paymentId: id, droppedFeeCents: cents.nullable() }),
  compose: ({ invoice, paymentId, droppedFeeCents, ...to }, sender) => {
    const paid = formatMoney(
      invoice.payments.find((each) => each.id === paymentId)?.amountCents ?? 0,
    );
    return {
      subject: `Receipt for ${paid}, invoice ${invoice.number}`,
      heading: 'Thank you for your payment',
      blocks: [
        `Hello ${to.firstName}, we have received ${paid} for ${to.address}.`,
        withTotal(invoice.lines),
        invoice.balanceCents > 0
          ? `${formatMoney(invoice.balanceCents)} of invoice ${invoice.number} is still open.`
          : `Invoice ${invoice.number} is paid in full.`,
        ...(droppedFeeCents
          ? [
              `It reached us in time, so we have taken back the late fee of ${formatMoney(droppedFeeCents)}.`,
            ]
          : []),
        billingButton('See your billing', to, sender),
      ],
    };
  },
});

const paymentFailed = defineMail({
  kind: 'payment-failed',
  payload: aboutInvoice,
  compose: ({ invoice, ...to }, sender) => ({
    subject: `Your card payment of ${formatMoney(invoice.totalCents)} failed`,
    blocks: [
      `Hello ${to.firstName}, your card was declined for invoice ${invoice.number}, for ${to.address}.`,
      'Sign in and choose Manage Billing to change the card. We try the new one straight away.',
      ...warningOn(invoice),
      billingButton('Change your card', to, sender),
    ],
  }),
});

const lateFee = defineMail({
  kind: 'late-fee',
  payload: aboutInvoice.extend({ feeCents: cents }),
  compose: ({ invoice, feeCents, ...to }, sender) => ({
    subject: `A late fee of ${formatMoney(feeCents)} for invoice ${invoice.number}`,
    blocks: [
      `Hello ${to.firstName}, invoice ${invoice.number} for ${to.address} was due on ` +
        `${formatDate(invoice.dueDate)} and was not paid within ${GRACE_DAYS} days. The late fee has been added to your account.`,
      ...(invoice.balanceCents > 0
        ? [
            `${formatMoney(invoice.balanceCents)} of the invoice is still to pay, and the fee comes on top of that.`,
          ]
        : []),
      `If you paid in time, please call ${sender.business.primaryPhone}.`,
      billingButton('See your billing', to, sender),
    ],
  }),
});

/** Nothing queues these any more. Release 0.1.0 may have left some waiting. */
export const releasedMails = [issued, receipt, paymentFailed, lateFee];
