import { pageOf } from '../../contract/fields.ts';
import {
  codeUse,
  createPromotion,
  endPromotion,
  listCodeUses,
  listPromotions,
  promotion,
} from '../../contract/promotions/promotions.ts';
import {
  getOwnReferrals,
  getReferralTerms,
  referralTerms,
  setReferralTerms,
} from '../../contract/promotions/referrals.ts';
import { onDuplicate } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';

const codeTaken = onDuplicate(
  'promotions_code_key',
  'code',
  'There is already such a code. End that one first, or choose another.',
);

export const promotionEndpoints = [
  handle(listPromotions, (_, { db }) => db.call('list_promotions', {}, listPromotions.response)),

  handle(createPromotion, ({ body }, { db }) =>
    db.call('create_promotion', { p_fields: body }, promotion).catch(codeTaken),
  ),

  handle(endPromotion, ({ params }, { db }) =>
    db.call('end_promotion', { p_id: params.id }, promotion),
  ),

  handle(listCodeUses, ({ query: { promotionId, limit, offset } }, { db }) =>
    db.call(
      'list_code_uses',
      { p_promotion_id: promotionId, p_limit: limit, p_offset: offset },
      pageOf(codeUse),
    ),
  ),

  handle(getReferralTerms, (_, { db }) => db.call('get_referral_terms', {}, referralTerms)),

  handle(setReferralTerms, ({ body: { rewardCents = null, friendCents, mostAYear } }, { db }) =>
    db.call(
      'set_referral_terms',
      { p_reward_cents: rewardCents, p_friend_cents: friendCents, p_most_a_year: mostAYear },
      referralTerms,
    ),
  ),

  handle(getOwnReferrals, ({ query: { accountId, subscriptionId } }, { db }) =>
    db.call(
      'get_own_referrals',
      { p_account_id: accountId, p_subscription_id: subscriptionId },
      getOwnReferrals.response,
    ),
  ),
];
