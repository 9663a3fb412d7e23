import { z } from 'zod';
import { DONE, pageOf } from '../../contract/fields.ts';
import {
  listMailings,
  mailing,
  mailingCounts,
  openStopNews,
  previewMailing,
  stopMailing,
  stopNews,
  testMailing,
  writeMailing,
} from '../../contract/messages/mailings.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { readSender, textOf } from './compose.ts';
import { contentOf, messageMail, newsMail, stopNewsUrls } from './mails.ts';
import { sendSecretMail } from './send-secret-mail.ts';

const TEST_MINUTES = 15;
const NOBODYS_TOKEN = '00000000-0000-0000-0000-000000000000';

export const mailingEndpoints = [
  handle(previewMailing, async ({ body }, context) => {
    const args = { p_fields: body, p_can_text: Boolean(context.config.twilio) };
    const counts = await context.system.call('preview_mailing', args, mailingCounts);
    return { ...counts, text: textOf(contentOf(body), await readSender(context)) };
  }),

  handle(writeMailing, ({ body }, { system, config }) =>
    system.call('write_mailing', { p_fields: body, p_can_text: Boolean(config.twilio) }, mailing),
  ),

  handle(testMailing, async ({ body: { subject, body, isNews } }, context) => {
    const to = await context.system.call('get_actor_email', {}, z.string());
    const payload = { subject: `[Test] ${subject}`, body, token: NOBODYS_TOKEN };
    const sending = { to, payload, minutes: TEST_MINUTES };
    const mailError = await (isNews
      ? sendSecretMail(context, newsMail, sending)
      : sendSecretMail(context, messageMail, sending));
    return { to, mailError };
  }),

  handle(listMailings, ({ query }, { db }) =>
    db.call('list_mailings', { p_limit: query.limit, p_offset: query.offset }, pageOf(mailing)),
  ),

  handle(stopMailing, ({ params }, { system }) =>
    system.call('stop_mailing', { p_id: params.id }, mailing),
  ),

  handle(stopNews, async ({ params }, { system }) => {
    await system.call('stop_news', { p_token: params.token }, nothing);
    return DONE;
  }),

  handle(openStopNews, ({ params }, { config }) => {
    const headers = { Location: stopNewsUrls(config.siteUrl, params.token).pageUrl };
    return Promise.resolve(new Response(null, { status: openStopNews.status, headers }));
  }),
];
