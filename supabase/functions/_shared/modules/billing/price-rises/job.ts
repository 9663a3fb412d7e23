import { z } from 'zod';
import { defineJob } from '../../../platform/job.ts';

const IN_A_CALL = 250;

export const startPriceRises = defineJob({
  name: 'price-rises',
  async run({ system }) {
    const done = await system.call('start_price_rises', { p_limit: IN_A_CALL }, z.int());
    return { done, more: done === IN_A_CALL };
  },
});
