import { appendFileSync } from 'node:fs';
import { z } from 'zod';
import { readIfPresent } from '../json-file.ts';

const receivedMail = z.object({
  id: z.string(),
  receivedAt: z.string(),
  from: z.string(),
  to: z.string(),
  replyTo: z.string().optional(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
  headers: z.record(z.string(), z.string()),
  tags: z.record(z.string(), z.string()).optional(),
  /** The idempotency key and a digest of the body, to recognise the same request sent again. */
  request: z.object({ key: z.string(), digest: z.string(), at: z.number() }).optional(),
});

export type ReceivedMail = z.infer<typeof receivedMail>;

export interface Mailbox {
  /** Newest first. */
  list: () => readonly ReceivedMail[];
  add: (mail: ReceivedMail) => void;
}

/** A crash can leave a line half written. */
function readLine(line: string): ReceivedMail[] {
  try {
    return [receivedMail.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}

export async function openMailbox(file: string): Promise<Mailbox> {
  const mails = ((await readIfPresent(file)) ?? '').split('\n').flatMap(readLine).reverse();
  return {
    list: () => mails,
    add(mail) {
      appendFileSync(file, `\n${JSON.stringify(mail)}`);
      mails.unshift(mail);
    },
  };
}
