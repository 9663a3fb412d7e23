import { z } from 'zod';
import { whichAccount } from '../billing/entries.ts';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, cents, integer } from '../fields.ts';
import { LARGEST_CREDIT } from './promotions.ts';

export const referralTerms = z.object({
  /** For the customer who refers. Null while referrals are off. */
  rewardCents: cents.nullable(),
  friendCents: cents,
  /** How many friends can use one account's code in any twelve months. */
  mostAYear: z.int(),
});
export type ReferralTerms = z.infer<typeof referralTerms>;

export const getReferralTerms = defineEndpoint({
  method: 'GET',
  path: '/api/admin/referrals',
  access: 'read-books',
  summary: 'What a referral earns',
  response: referralTerms,
});

export const setReferralTerms = defineEndpoint({
  method: 'PUT',
  path: '/api/admin/referrals',
  access: 'prices',
  summary: 'Set what later referrals earn. With no reward they are off',
  body: z.object({
    rewardCents: blankable(integer(1, LARGEST_CREDIT)),
    friendCents: integer(0, LARGEST_CREDIT),
    mostAYear: integer(1, 1000),
  }),
  response: referralTerms,
  repeatable: true,
});

const ownReferrals = z.object({
  /** Null while referrals are off, or the account has no service. */
  offer: referralTerms.extend({ code: z.string(), rewardCents: cents }).nullable(),
  /** Friends who have signed up, and whose reward is still to come. */
  waiting: z.int(),
  earnedCents: cents,
});
export type OwnReferrals = z.infer<typeof ownReferrals>;

export const getOwnReferrals = defineEndpoint({
  method: 'GET',
  path: '/api/customer/referrals',
  access: 'customer',
  summary: "The referral code of the customer's account, and what it has earned",
  query: whichAccount,
  response: ownReferrals,
});
