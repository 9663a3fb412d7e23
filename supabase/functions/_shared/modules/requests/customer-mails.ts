import { z } from 'zod';
import { isoDate } from '../../contract/fields.ts';
import { formatDate } from '../../domain/format-date.ts';
import { formatMoney } from '../../domain/money.ts';
import { REQUEST_NAMES } from '../../domain/request-kinds.ts';
import { defineMail, type Block } from '../messages/index.ts';
import { bookingFacts, mailedRequest, type MailedRequest } from './mail-facts.ts';

const answeredRequest = mailedRequest.extend({ pickupDate: isoDate });

const replyOf = ({ reply }: MailedRequest): Block[] => (reply ? [{ quote: reply }] : []);

const portalUrl = (siteUrl: string, { subscriptionId }: MailedRequest): string =>
  `${siteUrl}/customer/requests?subscriptionId=${subscriptionId ?? ''}`;

const pickupName = ({ kind }: MailedRequest): string =>
  kind === 'missed' ? 'make-up pickup' : REQUEST_NAMES[kind].toLowerCase();

export const offerMail = defineMail({
  kind: 'request-offered',
  payload: answeredRequest.extend({ insteadOf: isoDate.optional() }),
  compose: (request, { siteUrl }) => ({
    subject: `${request.insteadOf ? 'Another day' : 'A day and a price'} for your ${pickupName(request)}`,
    brief: `We can do your ${pickupName(request)} on ${formatDate(request.pickupDate, 'shortDay')} for ${formatMoney(request.priceCents ?? 0)}. Please accept or decline.`,
    briefUrl: `${siteUrl}/customer/requests`,
    blocks: [
      ...(request.insteadOf
        ? [
            `We can no longer come on ${formatDate(request.insteadOf, 'day')}. The price stays the same.`,
          ]
        : []),
      'Here is what we can do. Nothing is booked or charged until you accept.',
      bookingFacts(request),
      ...replyOf(request),
      { button: 'Accept or decline', url: portalUrl(siteUrl, request) },
      { smallPrint: `The offer stands until noon on ${formatDate(request.pickupDate, 'day')}.` },
    ],
  }),
});

export const bookedMail = defineMail({
  kind: 'request-booked',
  payload: answeredRequest,
  compose: (request, { siteUrl }) => ({
    subject: `Your ${pickupName(request)} is booked for ${formatDate(request.pickupDate, 'day')}`,
    brief: `Your ${pickupName(request)} is booked for ${formatDate(request.pickupDate, 'shortDay')} at ${request.address ?? 'your address'}.`,
    blocks: [
      bookingFacts(request),
      ...replyOf(request),
      ...(request.priceCents ? ['The price is added to your invoice, once.'] : []),
      { button: 'See your requests', url: portalUrl(siteUrl, request) },
      ...(request.hidesPrice
        ? []
        : [{ smallPrint: 'You can cancel it there until the day before.' }]),
    ],
  }),
});

export const closedMail = defineMail({
  kind: 'request-closed',
  payload: mailedRequest.extend({ wasBooked: z.boolean() }),
  compose: (request, { siteUrl }) => {
    const { kind, address, wasBooked, priceCents, hidesPrice } = request;
    const name = REQUEST_NAMES[kind].toLowerCase();
    const money =
      wasBooked && priceCents
        ? `The ${formatMoney(priceCents)} is dropped, or credited back if it was already invoiced.`
        : 'Nothing is charged.';
    const outcome = wasBooked
      ? `We have cancelled your ${pickupName(request)}`
      : `We have closed your ${name} request`;
    return {
      subject: wasBooked
        ? `Your ${pickupName(request)} is cancelled`
        : `About your ${name} request`,
      brief: `${outcome}.${hidesPrice ? '' : ` ${money}`}`,
      blocks: [
        `${outcome} at ${address ?? 'your address'}.${hidesPrice ? '' : ` ${money}`}`,
        ...replyOf(request),
        { button: 'See your requests', url: portalUrl(siteUrl, request) },
      ],
    };
  },
});

export const inquiryReplyMail = defineMail({
  kind: 'inquiry-reply',
  payload: mailedRequest.extend({ reply: z.string() }),
  compose: ({ reply }, { business }) => ({
    subject: `Your inquiry to ${business.businessName}`,
    heading: 'Thank you for asking',
    blocks: [...reply.split(/\n+/), `Reply to this mail, or call us on ${business.primaryPhone}.`],
  }),
});
