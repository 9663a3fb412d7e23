export { promotionEndpoints as endpoints } from './endpoints.ts';
export { postReferralRewards } from './jobs.ts';
