import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { inboxPage } from './inbox-page.ts';
import type { Mailbox, ReceivedMail } from './mailbox.ts';

/** `send` runs a job before each look, so that nobody waits for the scheduler's next minute. */
export function createInbox(
  mailbox: Mailbox,
  texts: Mailbox | undefined,
  send: (job: 'mail' | 'texts') => Promise<unknown>,
): Hono {
  async function mailTo(recipient = ''): Promise<readonly ReceivedMail[]> {
    await send('mail');
    // The plus of a tagged address arrives as a space unless the caller escaped it.
    const wanted = recipient.trim().toLowerCase().replaceAll(' ', '+');
    return mailbox
      .list()
      .filter(({ to }) => !wanted || to.toLowerCase().split(', ').includes(wanted));
  }

  async function textsTo(phone = ''): Promise<readonly ReceivedMail[]> {
    if (phone.includes('@')) return [];
    await send('texts');
    const digits = phone.replace(/\D/g, '');
    return texts?.list().filter(({ to }) => to.endsWith(digits)) ?? [];
  }

  const app = new Hono();
  app
    .get('/mail', async (c) => {
      const { to, id } = c.req.query();
      const all = [...(await mailTo(to)), ...(await textsTo(to))];
      const newestFirst = all.sort((a, b) => b.receivedAt.localeCompare(a.receivedAt));
      return c.html(inboxPage(newestFirst, id));
    })
    .get('/mail.json', async (c) => {
      const mails = await mailTo(c.req.query('to'));
      return c.json(mails.map((mail) => ({ ...mail, request: undefined })));
    })
    .get('/texts.json', async (c) => {
      const found = await textsTo(c.req.query('to'));
      return c.json(found.map(({ to, text }) => ({ to, body: text })));
    })
    .get('/mail.css', async (c) => {
      const styles = await readFile(new URL('inbox.css', import.meta.url), 'utf8');
      return c.body(styles, 200, { 'Content-Type': 'text/css' });
    });
  return app;
}
