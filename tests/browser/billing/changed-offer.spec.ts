import { expectAccessible } from '../../support/accessibility.ts';
import { expect, test } from '../../support/browser.ts';
import {
  fillSignup,
  openHome,
  planBox,
  signupOf,
  subscribeButton,
} from '../../support/public-site.ts';
import type { TestStack } from '../../support/stack.ts';

// These tests change the plans on offer, which other files count on.
test.use({ reducedMotion: 'reduce', ownStack: { scheduler: false, now: '2027-03-01T14:00:00Z' } });

async function newPlan(stack: TestStack, name: string, price: string, isPopular = false) {
  const admin = await stack.admin();
  const { body } = await admin.post('/api/pricing-plans', {
    name,
    price,
    isPopular,
    features: ['Weekly'],
  });
  return (changes: object) => admin.patch(`/api/pricing-plans/${body.id}`, changes);
}

const storedFor = (stack: TestStack, address: string) =>
  stack.sql('select quote from subscriptions where address = $1 and archived_at is null', [
    address,
  ]);

test('Back from the payment page finds the same plan, and a changed form replaces the signup', async ({
  page,
  stack,
}) => {
  // Not in the prerendered list, and first in the fresh one.
  await newPlan(stack, 'Cottage; light', '20', true);
  const entries = await stack.signupForm({ plans: ['standard'] });
  await openHome(page);
  await expect(planBox(page, 'Cottage; light')).toBeVisible();
  await fillSignup(page, entries);
  await subscribeButton(page).click();
  await expect(page.getByRole('heading', { name: 'Test payment' })).toBeVisible();
  await page.goBack();
  await expect(planBox(page, 'Cottage; light')).toBeVisible();
  await expect(signupOf(page).locator('[name=plans]:checked')).toHaveCount(1);
  await expect(planBox(page, 'Standard Plan')).toBeChecked();

  await page.getByRole('link', { name: 'Choose Cottage; light' }).click();
  await expect(page.getByRole('group', { name: 'Your price' })).toContainText('Due today$100.05');
  await signupOf(page).getByLabel('Service Address').fill('1 Corrected Road');
  await subscribeButton(page).click();
  await expect(page.getByRole('button', { name: 'Pay $100.05' })).toBeVisible();
  expect(await storedFor(stack, entries.address)).toEqual([]);
  expect(await storedFor(stack, '1 Corrected Road')).toHaveLength(1);
});

test('a new price is shown before anything is stored, and a retired plan leaves the page', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 40[09]/);
  const edit = await newPlan(stack, 'Seasonal Plan', '100');
  const entries = await stack.signupForm({ plans: ['seasonal'] });
  const price = page.getByRole('group', { name: 'Your price' });
  await openHome(page);
  await fillSignup(page, entries);
  await expect(price).toContainText(/Due today\$105\.30.*You allow us to save this card/);

  await edit({ price: '120' });
  await subscribeButton(page).click();
  await expect(signupOf(page).getByRole('alert')).toContainText('it is now $126.30 to start');
  await expect(price).toContainText('Due today$126.30');
  expect(await storedFor(stack, entries.address)).toEqual([]);
  await expectAccessible(page);

  await edit({ isActive: false });
  await planBox(page, 'Basic Plan').check();
  await expect(planBox(page, 'Seasonal Plan')).toBeHidden();
  await expect(page.getByText('A plan that you chose is no longer offered')).toBeVisible();
  await expect(price).toContainText('Due today$47.55');
});

test('of many plans one is Most Popular, and no price is broken over two lines', async ({
  page,
  stack,
}) => {
  await newPlan(stack, 'Resort Plan', '1249.99', true);
  await openHome(page);
  const resort = page.getByRole('article', { name: 'Resort Plan' });
  await expect(resort).toContainText('Most Popular');
  await expect(page.getByText('Most Popular')).toHaveCount(1);
  for (const width of [390, 800, 1024, 1280]) {
    await page.setViewportSize({ width, height: 850 });
    const price = (await resort.getByText('$1,249.99').boundingBox())!;
    const frame = (await resort.boundingBox())!;
    expect(price.height).toBeLessThan(60);
    expect(price.x + price.width).toBeLessThan(frame.x + frame.width);
  }
  await expectAccessible(page);
});

test('a second payment for the same property is refunded, and promises nothing', async ({
  page,
  stack,
}) => {
  const { email, address } = await stack.paidSignup();
  await openHome(page);
  await fillSignup(page, await stack.signupForm({ email, address }));
  await subscribeButton(page).click();
  await page.getByRole('button', { name: /^Pay / }).click();
  await expect(page.getByRole('main')).toContainText('we are refunding your $47.55');
  await expect(page.getByRole('main')).not.toContainText('first pickup');
  await expectAccessible(page);
});
