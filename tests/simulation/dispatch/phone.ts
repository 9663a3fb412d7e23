import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import {
  getDriverDay,
  MAX_TAPS,
  type DayStop,
} from '../../../supabase/functions/_shared/contract/driver/driver.ts';
import type { SignedInStaff } from '../../support/people.ts';
import type { Dice } from '../dice.ts';
import type { Diary, Mark } from './diary.ts';

/** A phone with poor signal: its list is stale, and its taps come late, twice and in any order. */
export function createPhone(driver: SignedInStaff, dice: Dice, diary: Diary) {
  let list: DayStop[] = [];
  let unsent: Mark[] = [];

  async function send(taps: Mark[]) {
    const { status, body } = await driver.post('/api/driver/taps', { taps });
    expect(status).toBe(200);
    expect(body.filter(({ result }) => result === 'refused')).toEqual([]);
  }

  return {
    async refresh() {
      list = (await driver.call(getDriverDay, { query: {} })).stops;
    },

    tap(at: string) {
      if (list.length === 0) return;
      const { subscriptionId, date, bookingIds } = dice.pick(list);
      const said = dice.pick([
        { type: 'done', bookingIds },
        { type: 'done', bookingIds },
        { type: 'done', bookingIds },
        { type: 'not_collected', reason: 'road' },
        { type: 'extra_bags', bags: dice.between(0, 4) },
        { type: 'undo' },
      ]);
      const tap = { id: randomUUID(), subscriptionId, date, at, ...said };
      unsent.push(tap);
      diary.marks.push(tap);
    },

    async sendSome() {
      const batch = dice.shuffle(unsent).slice(0, dice.between(1, 4));
      const isAnswerLost = dice.chance(0.3);
      await Promise.all([send(batch), dice.chance(0.3) && send(batch.toReversed())]);
      if (!isAnswerLost) unsent = unsent.filter((tap) => !batch.includes(tap));
    },

    async sendAll() {
      unsent = dice.shuffle(unsent);
      while (unsent.length > 0) await send(unsent.splice(0, MAX_TAPS));
    },
  };
}
