import { z } from 'zod';
import { urlOf } from '../../contract/endpoint-url.ts';
import { id } from '../../contract/fields.ts';
import { stopNews } from '../../contract/messages/mailings.ts';
import { defineMail, type MailContent } from './define-mail.ts';

const written = z.object({ subject: z.string(), body: z.string(), brief: z.string().nullish() });

export function contentOf({ subject, body, brief }: z.infer<typeof written>): MailContent {
  return {
    subject,
    blocks: body.split(/\n\s*\n/),
    brief: brief ?? `${subject}${/[.!?]$/.test(subject) ? '' : '.'} ${body}`,
  };
}

export function stopNewsUrls(siteUrl: string, given: string): { pageUrl: string; postUrl: string } {
  const token = given.replaceAll('-', '');
  return {
    pageUrl: `${siteUrl}/customer/stop-news#token=${token}`,
    postUrl: siteUrl + urlOf(stopNews, { params: { token } }),
  };
}

export const messageMail = defineMail({
  kind: 'message',
  payload: written,
  compose: contentOf,
});

export const newsMail = defineMail({
  kind: 'news',
  payload: written.extend({ token: id }),
  compose: (news, { siteUrl }) => ({
    ...contentOf(news),
    unsubscribe: stopNewsUrls(siteUrl, news.token),
  }),
});

const textsAgreed = defineMail({
  kind: 'texts-agreed',
  payload: z.object({}),
  compose: (_, { business }) => ({
    subject: 'Texts are on',
    blocks: [],
    brief: `We will text you about pickups and bills. Msg & data rates may apply. To end, reply STOP or call ${business.primaryPhone}.`,
  }),
});

const textReceived = defineMail({
  kind: 'text-received',
  payload: z.object({ phone: z.string(), name: z.string().nullable(), body: z.string() }),
  compose: ({ phone, name, body }) => ({
    subject: `A text from ${name ?? phone}`,
    blocks: [
      { quote: body },
      `To answer, call or text ${phone}. They cannot get a reply by email.`,
    ],
  }),
});

export const messageMails = [messageMail, newsMail, textsAgreed, textReceived];
