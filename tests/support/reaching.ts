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

  /** Every way in which a notice with these words has reached someone, or waits for a call. */
  async function waysOf(words: string) {
    const [mails, texts, calls] = await Promise.all([
      stack.inbox(),
      stack.texts(),
      send('GET', '/api/admin/calls?limit=1000'),
    ]);
    return ({ id, email, number }): string[] => [
      ...mails
        .filter(({ to, subject }) => to === email && subject.includes(words))
        .map(() => 'mail'),
      ...texts.filter(({ to, body }) => to === number && body.includes(words)).map(() => 'text'),
      ...calls
        .filter((call) => call.subscriptionId === id && call.subject.includes(words))
        .map(() => 'call'),
    ];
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
      reachedBy: async (words: string) => (await waysOf(words))({ ...made, number }),
      log: () => send('GET', `/api/admin/mail?subscriptionId=${made.id}`),
    };
  }

  return {
    admin,
    send,
    flush,
    person,
    waysOf,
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
