import { z } from 'zod';
import { agreedPlan } from '../../../contract/billing/billing.ts';
import { instant } from '../../../contract/fields.ts';
import { business } from '../../../contract/site/site.ts';
import type { IslandDate } from '../../../domain/island-date.ts';
import { LARGEST_CHARGE, NO_FEE } from '../../../domain/money.ts';
import { quoteFor, startDateProblem, type Quote } from '../../../domain/quote.ts';
import { fieldError } from '../../../platform/api-error.ts';
import type { Context } from '../../../platform/context.ts';

const prices = business.extend({ now: instant, plans: z.array(agreedPlan) });

export type Offer = z.infer<typeof prices> & { quote: Quote };

export async function makeOffer(
  { system, stripe }: Context,
  { plans: planKeys, startDate }: { plans: string[]; startDate: IslandDate },
): Promise<Offer> {
  const offer = await system.call('get_offer', { p_plan_keys: planKeys }, prices);
  const now = new Date(offer.now);
  const problem = startDateProblem(startDate, now);
  if (problem) throw fieldError('startDate', problem);

  const fee = stripe
    ? { basisPoints: offer.feeBasisPoints, fixedCents: offer.feeFixedCents }
    : NO_FEE;
  const quote = quoteFor({ plans: offer.plans, startDate, fee, now });
  if (Math.max(quote.dueTodayCents, quote.monthlyCents) > LARGEST_CHARGE) {
    throw fieldError('plans', 'That comes to more than we can charge at once. Please call us.');
  }
  return { ...offer, quote };
}
