import { expect, test } from 'vitest';
import { changeLines } from './describe-entry.ts';

const entry = {
  id: 1,
  happenedAt: '',
  actor: '',
  subject: 'any',
  title: null,
  subscriptionId: null,
  accountId: null,
};

test.each([
  ['kind', { from: null, to: 'late-fee' }, 'Kind: none → Late fee'],
  ['delivery', { from: 'mail', to: 'paper' }, 'Statements sent by: E-mail → Paper'],
  [
    'leaving_reason',
    { from: null, to: 'other-hauler' },
    'Leaving reason: none → Chose another hauler',
  ],
  ['pickup_days', { from: [1, 4], to: [] }, 'Pickup days: Monday, Thursday → none'],
  ['price', { from: 45, to: 49.9 }, 'Price: $45.00 → $49.90'],
  ['basis_points', { from: null, to: 550 }, 'Rise: none → 5.5%'],
  ['due_days', { from: 0, to: 7 }, 'Days to pay: 0 → 7'],
  ['address', { from: '14-a', to: 'late-fee' }, 'Address: 14-a → late-fee'],
  [
    'customer_id',
    { from: 'a', to: 'b', fromName: 'a@example.com', toName: 'b@example.com' },
    'Email: a@example.com → b@example.com',
  ],
  ['driver_id', { from: 'a', to: null, fromName: 'Kofi' }, 'Driver: Kofi → none'],
  ['gate_code', {}, 'Gate code changed'],
])('a change of %s reads as the office would say it', (column, change, line) => {
  expect(changeLines({ ...entry, action: 'update', changes: { [column]: change } })).toEqual([
    line,
  ]);
});
