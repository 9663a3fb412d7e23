import { z } from 'zod';
import { comingCharge } from '../../../contract/billing/preview.ts';
import { cents, id, isoDate } from '../../../contract/fields.ts';
import { customerSubscription } from '../../../contract/subscriptions/subscriptions.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import { NOTICE_DAYS } from '../../../domain/deadlines.ts';
import { defineMail, type Block, type Sender } from '../../messages/index.ts';
import { facts, firstPickupIn } from '../../pickups/index.ts';
import { describeCycle } from '../cards/consent.ts';

/** What every mail to a customer about their billing is given. */
export const addressee = z.object({
  subscriptionId: id,
  firstName: z.string(),
  address: z.string(),
  billingMethod: z.enum(['card', 'invoice']),
});
export type Addressee = z.infer<typeof addressee>;

/** A plain link: the portal asks whoever follows it to sign in. */
export function billingButton(button: string, to: Addressee, { siteUrl }: Sender): Block {
  return { button, url: `${siteUrl}/customer/billing?subscriptionId=${to.subscriptionId}` };
}

const monthly = (method: Addressee['billingMethod']): string =>
  method === 'card' ? 'Monthly, before any card fee' : 'Monthly';

const signupReceived = defineMail({
  kind: 'signup-received',
  payload: z.object({ plans: z.array(z.string()), monthlyPriceCents: cents, startDate: isoDate }),
  compose: ({ plans, monthlyPriceCents, startDate }, { business }) => ({
    subject: 'We have your signup',
    blocks: [
      `Thank you for choosing ${business.businessName}. Nothing has been charged. We will be in touch to confirm your first pickup, and then bill you by invoice.`,
      {
        facts: [
          ['Plan', plans.join(', ')],
          ['Monthly', formatMoney(monthlyPriceCents)],
          ['Start date', formatDate(startDate)],
        ],
      },
      {
        smallPrint: `If you did not sign up, please call ${business.primaryPhone} or reply to this mail.`,
      },
    ],
  }),
});

const welcome = defineMail({
  kind: 'welcome',
  payload: addressee.extend({
    plans: z.array(z.string()),
    schedule: facts,
    monthlyPriceCents: cents.nullish(),
    chargedCents: cents.nullish(),
    creditCents: cents.nullish(),
    cycleMonths: z.int().default(1),
  }),
  compose({ firstName, address, billingMethod, plans, schedule, ...money }, { business, siteUrl }) {
    const when = describeCycle(money.cycleMonths);
    const priced = (label: string, amount?: number | null): [string, string][] =>
      typeof amount === 'number' ? [[label, formatMoney(amount)]] : [];
    const firstPickup = firstPickupIn(schedule);
    const isOnCall = schedule.services[0]?.periods.at(-1)?.isOnCall;
    const otherwise = isOnCall
      ? 'Book one in your account when you need it'
      : 'Shown in your account';
    return {
      subject: `Welcome to ${business.businessName}`,
      brief: `Welcome! ${firstPickup ? `Your first pickup is on ${formatDate(firstPickup, 'shortDay')}` : 'Service has begun'} at ${address}.`,
      blocks: [
        `Hello ${firstName}, your subscription is active. We will be in touch within ${business.brand.replyWithin}.`,
        {
          facts: [
            ['Address', address],
            ['Plan', plans.join(', ')],
            ['First pickup', firstPickup ? formatDate(firstPickup, 'day') : otherwise],
            ...priced('Credit for your code', money.creditCents),
            ...priced('Charged to your card', money.chargedCents),
            ...priced(monthly(billingMethod), money.monthlyPriceCents),
          ],
        },
        billingMethod === 'card'
          ? `Your card is charged ${when}.`
          : `We send you an invoice ${when}.`,
        `Service is month to month. To stop it, give ${NOTICE_DAYS} days' notice with one button in your account.`,
        { button: 'See your pickups and billing', url: `${siteUrl}/customer/login` },
      ],
    };
  },
});

const newSignup = defineMail({
  kind: 'new-signup',
  payload: customerSubscription.pick({
    id: true,
    firstName: true,
    lastName: true,
    email: true,
    phone: true,
    address: true,
    areaName: true,
    plans: true,
    startDate: true,
    billingMethod: true,
  }),
  compose: (signup, { business, siteUrl }) => ({
    subject: `New signup: ${signup.firstName} ${signup.lastName}`,
    blocks: [
      signup.billingMethod === 'card'
        ? `They have paid by card, and were promised a word from you within ${business.brand.replyWithin}.`
        : 'They are waiting for you. Making the subscription active starts pickups and invoices.',
      {
        facts: [
          ['Address', signup.address],
          ['Area', signup.areaName ?? 'Not chosen'],
          ['Plan', signup.plans.join(', ')],
          ['Start date', formatDate(signup.startDate)],
          ['Phone', signup.phone ?? 'None'],
          ['Email', signup.email ?? 'None'],
        ],
      },
      { button: 'Open the subscription', url: `${siteUrl}/admin/subscriptions/${signup.id}` },
    ],
  }),
});

const notice = defineMail({
  kind: 'notice',
  payload: addressee.extend({
    endDate: isoDate,
    lastCharge: comingCharge.pick({ date: true, totalCents: true }).nullable(),
  }),
  compose: ({ endDate, lastCharge, ...to }, sender) => ({
    subject: `We have your notice: service ends on ${formatDate(endDate)}`,
    heading: 'We have your notice',
    brief: `We have your notice. The last day of service is ${formatDate(endDate, 'short')} at ${to.address}.`,
    blocks: [
      `Hello ${to.firstName}, pickups at ${to.address} go on until the last day below.`,
      {
        facts: [
          ['Last day of service', formatDate(endDate)],
          [
            'Last charge',
            lastCharge
              ? `${formatMoney(lastCharge.totalCents)} on ${formatDate(lastCharge.date)}`
              : 'Nothing more to bill',
          ],
        ],
      },
      'If you change your mind, you can withdraw the notice until then.',
      billingButton('See your billing', to, sender),
    ],
  }),
});

const noticeWithdrawn = defineMail({
  kind: 'notice-withdrawn',
  payload: addressee,
  compose: (to, sender) => ({
    subject: 'Your pickups will continue',
    brief: `Your notice is withdrawn. Pickups and billing go on at ${to.address}.`,
    blocks: [
      `Hello ${to.firstName}, the notice for ${to.address} is withdrawn. Service and billing go on as before.`,
      billingButton('See your billing', to, sender),
    ],
  }),
});

const serviceEnded = defineMail({
  kind: 'service-ended',
  payload: addressee,
  compose: (to, sender) => ({
    subject: 'Your service has ended',
    brief: `Pickups and monthly bills have ended at ${to.address}. Thank you for having us.`,
    blocks: [
      `Hello ${to.firstName}, pickups at ${to.address} have ended, and so has the monthly bill. Any invoice that is still open remains due.`,
      `Thank you for having us. To start again, call ${sender.business.primaryPhone}.`,
      billingButton('See your billing', to, sender),
    ],
  }),
});

const serviceResumed = defineMail({
  kind: 'service-resumed',
  payload: addressee,
  compose: (to, sender) => ({
    subject: 'Your pickups start again',
    brief: `Pickups and monthly bills start again at ${to.address}.`,
    blocks: [
      `Hello ${to.firstName}, service at ${to.address} is active again, and so is the monthly bill.`,
      billingButton('See your billing', to, sender),
    ],
  }),
});

const plansChanged = defineMail({
  kind: 'plans-changed',
  payload: addressee.extend({
    startsOn: isoDate,
    plans: z.array(z.string()),
    monthlyPriceCents: cents,
    pickupPriceCents: cents.nullish(),
  }),
  compose: ({ startsOn, plans, monthlyPriceCents, pickupPriceCents, ...to }, sender) => ({
    subject: `Your plan from ${formatDate(startsOn)}`,
    brief: `From ${formatDate(startsOn, 'short')} you pay ${formatMoney(monthlyPriceCents)} a month for ${plans.join(', ')} at ${to.address}.`,
    blocks: [
      `Hello ${to.firstName}, this is what we now have for ${to.address}.`,
      {
        facts: [
          ['Plan', plans.join(', ')],
          [monthly(to.billingMethod), formatMoney(monthlyPriceCents)],
          ['From', formatDate(startsOn)],
        ],
      },
      ...(pickupPriceCents
        ? [`Each pickup that you book is ${formatMoney(pickupPriceCents)}.`]
        : []),
      billingButton('See your billing', to, sender),
    ],
  }),
});

const pickupPrice = defineMail({
  kind: 'pickup-price',
  payload: addressee.extend({ priceCents: cents }),
  compose: ({ priceCents, ...to }, sender) => ({
    subject: `Pickups on call are now ${formatMoney(priceCents)}`,
    blocks: [
      `Hello ${to.firstName}, each pickup that you book for ${to.address} from now on is ${formatMoney(priceCents)}. Those booked already keep their price.`,
      billingButton('See your billing', to, sender),
    ],
  }),
});

export const serviceMails = [
  pickupPrice,
  signupReceived,
  welcome,
  newSignup,
  notice,
  noticeWithdrawn,
  serviceEnded,
  serviceResumed,
  plansChanged,
];
