import { z } from 'zod';
import { defineJob } from '../../platform/job.ts';

const BATCH = 50;

export const postReferralRewards = defineJob({
  name: 'referrals',
  async run({ system }) {
    const done = await system.call('post_referral_rewards', { p_limit: BATCH }, z.int());
    return { done, more: done === BATCH };
  },
});
