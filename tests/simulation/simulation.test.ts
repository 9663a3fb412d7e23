import { expect, it } from 'vitest';
import { HAPPENINGS } from './happenings/index.ts';
import { simulate } from './simulate.ts';

it('bills a dozen customers to the cent for two months while everything fails', async () => {
  const scale = { seed: '1', customers: 12, months: 2, pace: 2, awaited: HAPPENINGS };
  const { problems, tally } = await simulate(scale);
  expect(problems.join('\n\n')).toBe('');

  const mustHappen = [
    ...['pause', 'cancel', 'notice', 'plan change', 'hold', 'one-off charge or credit'],
    ...['property added by the office', 'merge', 'transfer to another account'],
    ...['check', 'overpayment', 'underpayment', 'bounce', 'Pay Now', 'card starts failing'],
    ...['refund by the office', "refund in Stripe's dashboard", 'dispute'],
    ...['function killed after the money was taken', 'check that crossed a card charge'],
    ...['webhook dropped', 'webhook doubled', 'webhook delayed', 'Stripe fault: lose-answer'],
    ...['jobs skipped', 'jobs run twice at once', 'mail provider failed after sending'],
    ...['month closed', 'payout matched'],
  ];
  expect(mustHappen.filter((what) => !tally[what])).toEqual([]);
}, 600_000);
