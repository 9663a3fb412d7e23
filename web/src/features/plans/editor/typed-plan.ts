import { planForm, type Plan } from '@contract/plans/plans.ts';
import { z } from 'zod';
import { ignoringHidden, listField } from '@/lib/typed-fields.ts';

/** By how many weeks lie between pickups. */
export const RHYTHMS = [
  ['1', 'Every week'],
  ['2', 'Every 2 weeks'],
  ['4', 'Every 4 weeks'],
  ['0', 'On call'],
];

const shownPlan = planForm
  .omit({ everyWeeks: true })
  .extend({ features: listField(planForm.shape.features, /\n/), rhythm: z.string() })
  .refine(({ rhythm, pickupsPerWeek }) => rhythm !== '1' || pickupsPerWeek !== 0, {
    path: ['pickupsPerWeek'],
    error: 'Must be a whole number from 1 to 7',
  })
  .refine(({ rhythm, price }) => rhythm === '0' || Number(price) > 0, {
    path: ['price'],
    error: 'Must be from 1.00 to 99,999.99',
  })
  .transform(({ rhythm, ...plan }) => ({ ...plan, everyWeeks: Number(rhythm) || 1 }));

export const typedPlan = ignoringHidden(shownPlan, ({ rhythm }) => ({
  ...(rhythm !== '0' && { pickupPrice: null }),
  ...(rhythm !== '1' && { pickupsPerWeek: rhythm === '0' ? 0 : 1 }),
}));

type TypedPlan = z.input<typeof typedPlan>;

export const BLANK_PLAN: TypedPlan = {
  name: '',
  tagline: '',
  price: '',
  features: '',
  rhythm: '1',
  pickupsPerWeek: 1,
  pickupPrice: '',
  isPopular: false,
  isActive: true,
  isOfficeOnly: false,
};

export function asTyped(plan: Plan): TypedPlan {
  return {
    ...plan,
    features: plan.features.join('\n'),
    rhythm: String(plan.pickupsPerWeek === 0 ? 0 : plan.everyWeeks),
    pickupsPerWeek: Math.max(plan.pickupsPerWeek, 1),
    pickupPrice: plan.pickupPrice ?? '',
  };
}
