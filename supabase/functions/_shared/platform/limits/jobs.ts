import { z } from 'zod';
import { defineJob } from '../job.ts';

export const forgetOldAllowances = defineJob({
  name: 'rate-limits',
  run: async ({ system }) => ({
    done: await system.call('forget_old_allowances', {}, z.int()),
    more: false,
  }),
});
