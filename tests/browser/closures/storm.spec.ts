import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card, figures, press, toastOn } from '../../support/screen.ts';
import { newTruckDay } from '../../support/truck.ts';

// A storm shows to every visitor. It is Tuesday, August 24, at 10 AM.
test.use({ ownStack: { now: '2027-08-24T14:00:00Z' }, viewport: { width: 390, height: 844 } });

test('the owner prints for a storm, starts it from a phone, credits it and reopens', async ({
  page,
  stack,
  newPage,
}) => {
  const { admin, area, stops } = await newTruckDay(stack, 2);
  const gateCode = `update service_addresses set gate_code = '4471' where subscription_id = $1`;
  await stack.sql(gateCode, [stops[0].id]);
  await page.addInitScript(() => {
    const note = (name: string) => () =>
      sessionStorage.setItem(name, String(Number(sessionStorage.getItem(name)) + 1));
    addEventListener('pointerdown', note('taps'), true);
    addEventListener('keydown', note('taps'), true);
    window.print = note('prints');
  });
  const count = (name: string) => page.evaluate((key) => Number(sessionStorage.getItem(key)), name);

  await openAs(page, admin, '/admin');
  await press(page, 'Menu');
  await page.getByRole('link', { name: 'Storm Mode' }).click();
  await press(page, 'Preview Storm Mode');
  await expect(figures(page).getByRole('definition')).toHaveText(['2', '2']);
  await expectAccessible(page);
  await press(page, 'Start Storm Mode');
  await expect(toastOn(page)).toContainText('Storm Mode Is On');
  expect(await count('taps')).toBe(4);

  const subjects = async () => (await stack.inbox(stops[0].email)).map(({ subject }) => subject);
  await expect.poll(subjects).toContain('Storm: no pickups until further notice');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Print the Storm Pack' }).click();
  const first = page.getByRole('row').filter({ hasText: stops[0].address });
  await expect(first).toContainText('Gate code: 4471');
  await expect(first.getByRole('img', { name: 'Due' })).toHaveCount(2);
  await expect.poll(() => count('prints')).toBe(1);
  await expectAccessible(page);

  await page.goto(`/admin/board/${area.id}`);
  await expect(card(page, 'Closed That Day')).toBeVisible();
  await expect(
    card(page, 'Skipped for the Closure').getByRole('button', { name: /^Mark / }),
  ).toHaveCount(2);
  await page.goto('/');
  await expect(page.getByRole('complementary', { name: 'Closures' })).toContainText(
    'No pickups from Tuesday, August 24 until further notice.',
  );

  const portal = await newPage();
  await openAs(portal, await stack.signIn(stops[0].email), '/customer/dashboard');
  await expect(card(portal, 'Next Pickup')).toContainText('We will tell you when it is back.');

  await stack.setClock('2027-08-26T14:00:00Z');
  await stack.runJobs('pickups');
  await page.goto('/admin');
  await page.getByRole('link', { name: 'Reopen Areas' }).click();
  await press(page, `Reopen ${area.name}`);
  await expect(figures(page).getByRole('listitem')).toHaveText(/Tuesday, August 31.*2 properties/);
  await expectAccessible(page);
  await press(page, 'Give the All-Clear');
  await expect.poll(subjects).toContain('All clear. Your next pickup is on Tuesday, August 31');

  // Served from the 24th, so $75 × 8/31 for three pickups, of which two were lost.
  await press(page, 'Credit Lost Pickups');
  await expect(figures(page).getByRole('definition')).toHaveText(['2', '4', '$25.80']);
  await expectAccessible(page);
  await press(page, 'Give Credits');
  await expect(card(page, 'Storm of August 24, 2027')).toContainText('$25.80 is credited so far.');
});
