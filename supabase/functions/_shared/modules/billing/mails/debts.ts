import { z } from 'zod';
import { cents, isoDate } from '../../../contract/fields.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import { defineMail, type Sender } from '../../messages/index.ts';
import { balanceSentence, payButton, payLink, toAccount } from './parts.ts';

const debt = toAccount.extend({ overdueCents: cents });
const debtOfProperties = debt.extend({ addresses: z.array(z.string()) });

function opening({ firstName, overdueCents, accountNumber }: z.infer<typeof debt>): string {
  return `Hello ${firstName}, ${formatMoney(overdueCents)} is overdue on account ${accountNumber}.`;
}

function callUs({ business }: Sender): string {
  return `If you have already paid, or need more time, please call ${business.primaryPhone}.`;
}

const reminder = defineMail({
  kind: 'debt-reminder',
  payload: debt,
  compose: (to, sender) => ({
    subject: `A reminder: ${formatMoney(to.overdueCents)} is overdue`,
    brief: `${formatMoney(to.overdueCents)} is overdue. Please pay, or call ${sender.business.primaryPhone}.`,
    briefUrl: payLink(to, sender),
    blocks: [opening(to), balanceSentence(to), callUs(sender), payButton(to, sender)],
  }),
});

const warning = defineMail({
  kind: 'suspension-warning',
  payload: debtOfProperties.extend({ suspendsOn: isoDate }),
  compose: (to, sender) => ({
    subject: `Pickups will stop on ${formatDate(to.suspendsOn)} unless we are paid`,
    brief: `Pickups stop on ${formatDate(to.suspendsOn, 'shortDay')} unless ${formatMoney(to.overdueCents)} is paid. ${sender.business.primaryPhone}`,
    briefUrl: payLink(to, sender),
    blocks: [
      opening(to),
      `Unless it reaches us before ${formatDate(to.suspendsOn)}, we will suspend pickups at ${to.addresses.join('; ')}. Billing goes on during a suspension.`,
      callUs(sender),
      payButton(to, sender),
    ],
  }),
});

const suspended = defineMail({
  kind: 'suspended',
  payload: debtOfProperties,
  compose: (to, sender) => ({
    subject: 'Your pickups are suspended',
    brief: `Pickups are suspended until ${formatMoney(to.overdueCents)} is paid. ${sender.business.primaryPhone}`,
    briefUrl: payLink(to, sender),
    blocks: [
      opening(to),
      `We have suspended pickups at ${to.addresses.join('; ')}. They start again as soon as that is paid.`,
      callUs(sender),
      payButton(to, sender),
    ],
  }),
});

const lifted = defineMail({
  kind: 'suspension-lifted',
  payload: toAccount.pick({ firstName: true, accountNumber: true }),
  compose: ({ firstName, accountNumber }, { siteUrl }) => ({
    subject: 'Your pickups are back on',
    brief: 'Your pickups are back on. Please put your bins out as usual.',
    blocks: [
      `Hello ${firstName}, the suspension of account ${accountNumber} is lifted. Please put your bins out as usual.`,
      { button: 'See your next pickup', url: `${siteUrl}/customer/dashboard` },
    ],
  }),
});

export const debtMails = [reminder, warning, suspended, lifted];
