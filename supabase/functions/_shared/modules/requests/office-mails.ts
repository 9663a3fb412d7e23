import { formatDate } from '../../domain/format-date.ts';
import { REQUEST_NAMES } from '../../domain/request-kinds.ts';
import { defineMail, type Block } from '../messages/index.ts';
import { bookingFacts, givenFacts, mailedRequest, type MailedRequest } from './mail-facts.ts';

function senderFacts({ company, address, areaName, phone, email }: MailedRequest): Block {
  return givenFacts({
    Business: company,
    Address: address,
    Area: areaName,
    Phone: phone,
    Email: email,
  });
}

export const newRequestMail = defineMail({
  kind: 'new-request',
  payload: mailedRequest,
  compose: (request, { siteUrl }) => {
    const { kind, name, date, details } = request;
    const day =
      date &&
      `${kind === 'missed' ? 'The day missed was' : 'They would like'} ${formatDate(date, 'day')}.`;
    return {
      subject: `${REQUEST_NAMES[kind]}: ${name}`,
      blocks: [
        senderFacts(request),
        ...(day ? [day] : []),
        ...(details ? [{ quote: details }] : []),
        { button: 'Answer it', url: `${siteUrl}/admin/requests` },
      ],
    };
  },
});

/** A customer accepted, declined or cancelled. Mail in the outbox holds the kind, so it must stay. */
export const customerDecidedMail = defineMail({
  kind: 'request-settled',
  payload: mailedRequest,
  compose: (request, { siteUrl }) => {
    const { kind, status, name, subscriptionId } = request;
    const verb = status === 'booked' ? 'accepted' : status;
    return {
      subject: `${REQUEST_NAMES[kind]} ${verb} by ${name}`,
      blocks: [
        status === 'booked'
          ? 'It is on the route, and the price goes on their next invoice.'
          : 'It is not on the route, and no charge for it stands.',
        bookingFacts(request),
        {
          button: 'Open the subscription',
          url: `${siteUrl}/admin/subscriptions/${subscriptionId ?? ''}`,
        },
      ],
    };
  },
});
