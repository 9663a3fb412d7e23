import { z } from 'zod';
import { defineJob } from '../../../platform/job.ts';

const IN_A_CALL = 100;

/** Takes each debtor's next step, once a day. */
export const climbLadder = defineJob({
  name: 'debts',
  async run({ system }) {
    const done = await system.call('climb_ladder', { p_limit: IN_A_CALL }, z.int());
    return { done, more: done === IN_A_CALL };
  },
});
