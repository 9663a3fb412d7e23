import { expect } from 'vitest';
import type { TestStack } from './stack.ts';

/** An office with people to reach, on a stack whose jobs run only when asked. */
export async function reachingOn(stack: TestStack) {
  const admin = await stack.admin();
  let lines = 1000;

  async function send(method: string, path: string, body?: object) {
    const answer = await admin.send(method, path, body);
    expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
    return answer.body;
  }

  async function flush() {
    await stack.runJobs('mail');
    await stack.runJobs('texts');
  }

  async function person({ texts = false, firstWay = 'mail', ...changes }: any = {}) {
    const line = (lines += 1);
    const made = await stack.newSubscription({ phone: `340-555-${line}`, ...changes });
    const number = `+1${made.phone.replaceAll('-', '')}`;
    const ways = `/api/admin/ways/${made.customerId}`;
    if (texts) await send('PATCH', ways, { firstWay, textPhone: made.phone });
    return {
      ...made,
      number,
      ways,
      /** Every way in which a notice with these words has reached them, or waits for a call. */
      async reachedBy(words: string) {
        const mails = made.email ? await stack.inbox(made.email) : [];
        const calls = await send('GET', '/api/admin/calls?limit=1000');
        return [
          ...mails.filter(({ subject }) => subject.includes(words)).map(() => 'mail'),
          ...(await stack.texts(number))
            .filter(({ body }) => body.includes(words))
            .map(() => 'text'),
          ...calls
            .filter((call) => call.subscriptionId === made.id && call.subject.includes(words))
            .map(() => 'call'),
        ];
      },
      log: () => send('GET', `/api/admin/mail?subscriptionId=${made.id}`),
    };
  }

  return {
    admin,
    send,
    flush,
    person,
    write: (subject: string, people: { id: string }[], more = {}) =>
      send('POST', '/api/admin/messages', {
        subject,
        body: 'A sample message.',
        subscriptionIds: people.map(({ id }) => id),
        ...more,
      }),
    async later(minutes: number) {
      await stack.setClock(new Date((await stack.now()).getTime() + minutes * 60_000));
      await flush();
    },
  };
}
