import { joinWaitingList } from '../../supabase/functions/_shared/contract/estates/waiting-list.ts';
import { createPromotion } from '../../supabase/functions/_shared/contract/promotions/promotions.ts';
import { setReferralTerms } from '../../supabase/functions/_shared/contract/promotions/referrals.ts';
import type { Demo } from './demo.ts';

const waiting = [
  { estate: 'Zootenvaal', name: 'Odette Sample', email: 'odette@example.com' },
  { estate: 'Estate Zootenvaal', name: 'Ivan Sample', phone: '340-555-0171' },
  {
    estate: 'Lameshur',
    name: 'Nell Sample',
    email: 'nell@example.com',
    note: 'Past the end of the paved road.',
  },
];

export async function samplePromotions(demo: Demo): Promise<void> {
  await demo.call(createPromotion, {
    body: { code: 'WELCOME20', amountCents: 2000, mostUses: 50 },
  });
  await demo.call(setReferralTerms, {
    body: { rewardCents: 2000, friendCents: 1000, mostAYear: 10 },
  });
  for (const body of waiting) await demo.call(joinWaitingList, { body });
}
