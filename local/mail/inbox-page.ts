import { html } from 'hono/html';
import type { ReceivedMail } from './mailbox.ts';

const SHOWN = 200;

const islandTime = (instant: string): string =>
  new Date(instant).toLocaleString('en-US', {
    timeZone: 'America/St_Thomas',
    dateStyle: 'medium',
    timeStyle: 'short',
  });

type Markup = ReturnType<typeof html>;

function entry(mail: ReceivedMail, isOpen: boolean): Markup {
  return html`<li>
    <a href="?id=${mail.id}" aria-current="${String(isOpen)}">
      <strong>${mail.subject}</strong>
      <small>${mail.to} · ${islandTime(mail.receivedAt)}</small>
    </a>
  </li>`;
}

const isText = ({ to }: ReceivedMail): boolean => to.startsWith('+');

function reader(mail: ReceivedMail): Markup {
  if (isText(mail)) {
    return html`<h2>A text to ${mail.to}</h2>
      <p>${mail.text}</p>
      <p>${mail.text.length} characters</p>`;
  }
  return html`<h2>${mail.subject}</h2>
    <p>From ${mail.from} to ${mail.to}</p>
    <iframe
      title="The message"
      sandbox="allow-top-navigation-by-user-activation"
      srcdoc="${`${mail.html}<base target="_top">`}"
    ></iframe>
    <details>
      <summary>Text part</summary>
      <pre>${mail.text}</pre>
    </details>`;
}

export function inboxPage(mails: readonly ReceivedMail[], openId?: string): Markup {
  const open = mails.find(({ id }) => id === openId) ?? mails[0];
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>Local inbox</title>
      <link rel="icon" href="/favicon.svg" />
      <link rel="stylesheet" href="/_local/mail.css" />
      <nav aria-label="Messages">
        <h1>Local inbox</h1>
        <p>
          Mail and texts stop here and reach nobody. <a href="/_local/mail">Check for new mail</a>
        </p>
        <form>
          <input type="search" name="to" aria-label="Recipient" placeholder="Recipient" />
        </form>
        <ul>
          ${mails.slice(0, SHOWN).map((mail) => entry(mail, mail === open))}
        </ul>
        ${mails.length > SHOWN && html`<p>The newest ${SHOWN} of ${mails.length}.</p>`}
      </nav>
      <main>${open ? reader(open) : html`<p>No mail yet.</p>`}</main>
    </html>`;
}
