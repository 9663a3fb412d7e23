import { expect, test } from 'vitest';
import { BLANK_PLAN, typedPlan } from './typed-plan.ts';

const plan = { ...BLANK_PLAN, name: 'Cottage', price: '28', features: 'One bin' };

test.for([
  [
    { rhythm: '0', pickupsPerWeek: '' },
    { pickupsPerWeek: 0, everyWeeks: 1 },
  ],
  [
    { rhythm: '2', pickupsPerWeek: 9 },
    { pickupsPerWeek: 1, everyWeeks: 2 },
  ],
  [
    { rhythm: '1', pickupsPerWeek: 3, pickupPrice: 'ask' },
    { pickupsPerWeek: 3, pickupPrice: null },
  ],
])('a field that the rhythm hides does not stop %j', ([typed, sent]) => {
  expect(typedPlan.parse({ ...plan, ...typed })).toMatchObject(sent!);
});

test('a field that is shown still does', () => {
  const { error } = typedPlan.safeParse({ ...plan, pickupsPerWeek: 0 });
  expect(error?.issues.map(({ path }) => path)).toEqual([['pickupsPerWeek']]);
});
