import { expectAccessible } from '../../support/accessibility.ts';
import { expect, test } from '../../support/browser.ts';
import { expectToast, holdRequests, openHome } from '../../support/public-site.ts';
import { unique } from '../../support/unique.ts';

test.use({ reducedMotion: 'reduce' });

test('a visitor writes a review, through a mistake and a lost signal', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/api\/reviews/);
  const name = unique('Sample');
  const toggle = page.getByRole('button', { name: 'Write a Review' });
  const form = page.getByRole('form', { name: 'Write a Review' });
  const send = form.getByRole('button', { name: 'Submit Review' });
  await openHome(page);

  for (const closer of [toggle, form.getByRole('button', { name: 'Cancel' })]) {
    await toggle.click();
    await expect(form.getByLabel('Your Name')).toBeFocused();
    await closer.click();
    await expect(form).toBeHidden();
    await expect(toggle).toBeFocused();
  }

  await toggle.click();
  await expect(form.getByLabel('Rating')).toHaveValue('5');
  await form.getByLabel('Your Name').fill(name);
  await form.getByLabel('Your Review').fill('Too short');
  await send.click();
  await expectToast(
    page,
    'Validation Error',
    'Please fill in all required fields. Comment must be at least 10 characters.',
  );
  await expect(form.getByLabel('Your Review')).toBeFocused();
  await expectAccessible(page);

  await form.getByLabel('Your Review').fill('Good. '.repeat(90));
  await send.click();
  await expectToast(page, 'Validation Error', 'Your Review: Must be at most 500 characters.');

  await form.getByLabel('Your Review').fill('On time, every week.');
  await form.getByLabel('Rating').selectOption('4 - Good');
  await form.getByLabel('Location').selectOption('Estate Fish Bay');
  await page.route('**/api/reviews', (route) => route.abort(), { times: 1 });
  await send.click();
  await expectToast(page, 'Error', 'Failed to submit review. Please try again.');

  const release = await holdRequests(page, '**/api/reviews');
  await send.click();
  await expect(form.getByRole('button', { name: 'Submitting...' })).toBeVisible();
  release();
  await expectToast(
    page,
    'Review submitted!',
    'Thank you for your feedback. Your review will be published after moderation.',
  );
  await expect(form).toBeHidden();
  await expect(page.getByText(name)).toBeHidden();
  expect(await stack.sql('select * from public.reviews where name = $1', [name])).toMatchObject([
    { rating: 4, comment: 'On time, every week.', location: 'Estate Fish Bay', is_approved: false },
  ]);
});

test('the link in the mail that asks for a review opens the form', async ({ page }) => {
  await page.goto('/?review#reviews');
  await expect(page.getByLabel('Your Name')).toBeFocused();
});
