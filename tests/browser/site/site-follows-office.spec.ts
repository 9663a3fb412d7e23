import { join } from 'node:path';
import { runWebBuild } from '../../../local/site/build-site.ts';
import { SECTIONS } from '../../../supabase/functions/_shared/contract/site/content.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, test } from '../../support/browser.ts';
import {
  fillSignup,
  holdRequests,
  openHome,
  planBox,
  region,
  signupOf,
  subscribeButton,
} from '../../support/public-site.ts';
import type { TestStack } from '../../support/stack.ts';

test.use({ ownStack: { stripe: false }, reducedMotion: 'reduce' });

const MARKUP = '</script><b>$&</b><!--data-->';

function rewritePages({ dataDir, siteUrl }: TestStack, API_URL?: string) {
  return runWebBuild({ OUT_DIR: join(dataDir, 'site'), SITE_URL: siteUrl, API_URL }, [
    '--pages-only',
  ]);
}

test('with no Stripe key, a visitor signs up to be invoiced', async ({ page, stack }) => {
  await openHome(page);
  await fillSignup(page, await stack.signupForm());
  await expect(signupOf(page)).toContainText(/First invoice.*Monthly from .*\$45\.00/);
  await expect(page.getByText('processing fee')).toBeHidden();
  await subscribeButton(page).click();
  await expect(page.getByRole('heading', { name: 'Signup Received' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('an invoice will follow');
  await expectAccessible(page);
});

test('a visitor reads the six newest approved reviews and their average', async ({
  page,
  stack,
}) => {
  const reviews = region(page, 'reviews');
  const add = (ratings: number[], approved: boolean, at: string) =>
    stack.sql(
      `insert into public.reviews (name, rating, comment, location, is_approved, created_at)
       select 'Sample', rating::int, 'A sample review.', 'Coral Bay', $2::text::boolean, $3::text::timestamptz
       from unnest(string_to_array($1, ',')) rating`,
      [ratings.join(), String(approved), at],
    );
  await add([1], false, '2026-06-15T12:00Z');
  await openHome(page);
  await expect(reviews).toContainText('No reviews yet');

  await add([1], true, '2026-01-15T12:00Z');
  await page.reload();
  await expect(reviews.getByText('Based on 1 review', { exact: true })).toBeVisible();

  await add([5, 5, 4, 4, 4, 4], true, '2026-04-01T02:00Z');
  await page.reload();
  await expect(reviews).toContainText('4.3Based on 6 reviews');
  await expect(reviews.getByRole('img').first()).toHaveAccessibleName('4.3 out of 5 stars');
  await expect(reviews.getByRole('listitem')).toHaveText(Array(6).fill(/Coral Bay · March 2026/));
});

test('a site built without its content shows skeletons, then the content', async ({
  page,
  stack,
}) => {
  await rewritePages(stack);
  const release = await holdRequests(page, '**/api/**');
  await openHome(page);
  for (const section of ['pricing', 'reviews']) {
    await expect(region(page, section).getByRole('status', { name: 'Loading' })).toBeVisible();
  }
  const before = await page.locator('video').boundingBox();
  release();
  await expect(page.getByRole('article', { name: 'Basic Plan' })).toBeVisible();
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  expect(await page.locator('video').boundingBox()).toEqual(before);
  await rewritePages(stack, stack.siteUrl);
});

test('a link to a section finds it, though fresh text has moved it', async ({ page, stack }) => {
  const content = { title: 'Hello', description: '', body: 'A paragraph.\n\n'.repeat(20) };
  await (await stack.admin()).post('/api/site-content', { section: 'hero', content });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openHome(page, '/#signup');
  await expect(region(page, 'home')).toContainText('A paragraph.');
  await expect
    .poll(async () => (await region(page, 'signup').boundingBox())?.y)
    .toBeCloseTo(72, -1);
  await expect(page.locator('html')).toHaveCSS('scroll-behavior', 'smooth');
});

test('what the office edits shows at once, as text, and again after a rebuild', async ({
  page,
  stack,
}) => {
  const admin = await stack.admin();
  const businessName = `Kingshill Carting and Recycling of St. John ${MARKUP}`;
  await admin.patch('/api/admin/settings', {
    businessName,
    primaryPhone: '555-0177',
    secondaryPhone: '',
    lateFeeCents: 1250,
  });
  for (const section of SECTIONS) {
    const content = {
      title: `New ${section}`,
      description: 'W'.repeat(90),
      body: `One.\n\n${MARKUP}`,
    };
    await admin.post('/api/site-content', { section, content });
  }
  const [, , premium] = (await admin.get('/api/pricing-plans')).body;
  await admin.patch(`/api/pricing-plans/${premium.id}`, { isActive: false });
  await admin.post('/api/pricing-plans', {
    name: 'Villa Plan',
    price: '1,099.50',
    features: ['Daily'],
  });
  await admin.post('/api/admin/service-areas', { name: 'Lovango Cay' });

  async function expectEdits() {
    await openHome(page, '/?plan=premium');
    await expect(page).toHaveTitle(`Trash Pickup on St. John, USVI | ${businessName}`);
    for (const section of SECTIONS) {
      await expect(page.getByRole('region', { name: `New ${section}` })).toContainText(
        `${'W'.repeat(90)}One.${MARKUP}`,
      );
    }
    await expect(page.getByRole('article', { name: 'Villa Plan' })).toContainText(
      '$1,099.50/month',
    );
    await expect(planBox(page, 'Premium Plan')).toBeHidden();
    await expect(region(page, 'service-area')).toContainText('Lovango Cay');
    await expect(region(page, 'contact').getByRole('link', { name: '340' })).toHaveText([
      '340-555-0177',
    ]);
    await subscribeButton(page).click();
    await expect(page.getByText('You must select at least one plan')).toBeVisible();
  }

  await expectEdits();
  await page.goto('/terms-of-service');
  await expect(page.getByRole('main')).toContainText('late fee of $12.50');
  await rewritePages(stack, stack.siteUrl);
  await expectEdits();
  await expectAccessible(page);
});
