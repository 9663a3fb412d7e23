import { firstOfMonth } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import {
  fillSignup,
  openHome,
  region,
  signupOf,
  subscribeButton,
} from '../../support/public-site.ts';
import { card, fillIn, press, toastOn } from '../../support/screen.ts';
import { unique } from '../../support/unique.ts';

test.use({ reducedMotion: 'reduce' });

test('a visitor finds their days and signs up with a code that the office made', async ({
  page,
  newPage,
  stack,
}) => {
  const code = `Z${Date.now().toString(36).toUpperCase()}`;
  const entries = await stack.signupForm({ startDate: firstOfMonth(await stack.today(), 2) });
  const office = await newPage();

  await test.step('the office makes the code', async () => {
    await openAs(office, await stack.admin(), '/admin/promotions');
    await press(office, 'New Code');
    await fillIn(office, { Code: code.toLowerCase(), 'Credit ($)': '$20', 'Number of Uses': '5' });
    await expectAccessible(office);
    await press(office, 'Create Code');
    await expect(toastOn(office)).toContainText(`Code ${code} Created`);
  });

  await test.step('the estate shows its days, moves nothing, and carries into the form', async () => {
    await page.setViewportSize({ width: 390, height: 850 });
    await openHome(page, '/?promo=nosuchcode');
    const finder = region(page, 'pickup-days');
    const before = await finder.boundingBox();
    await finder.getByLabel('Your estate').selectOption('Fish Bay');
    await expect(finder).toContainText(
      'We come to Fish BayOnce a weekMondayTwice a weekMon and Fri',
    );
    expect((await finder.boundingBox())?.height).toBe(before?.height);
    await expect(signupOf(page).getByLabel('Estate')).toHaveValue(/Fish Bay$/);
    await expect(signupOf(page)).toContainText('Mon and Fri');
  });

  await test.step('a wrong code says so, and the right one lowers the payment', async () => {
    const price = page.getByRole('group', { name: 'Your price' });
    await fillSignup(page, entries);
    await expect(price).toContainText("We don't know that code");
    await price.getByLabel('referral code').fill(code.toLowerCase());
    await expect(price).toContainText('Due today$27.55');
    await subscribeButton(page).click();
    await page.getByRole('button', { name: 'Pay $27.55' }).click();
    await expect(page.getByRole('main')).toContainText(
      'You paid $27.55, after the credit for your code',
    );
  });

  await test.step('the office sees the use, and ends the code', async () => {
    await office.reload();
    await expect(card(office, 'Who Used One')).toContainText(entries.lastName);
    const row = card(office, 'Promotion Codes').getByRole('listitem').filter({ hasText: code });
    await expect(row).toContainText('1 of 5 uses, $20.00 given');
    await expectAccessible(office);
    await press(row, 'End');
    await press(office, 'End Code');
    await expect(row).toContainText('Ended');
  });
});

test('a visitor from an unlisted estate leaves their name, and the office ticks it off', async ({
  page,
  stack,
}) => {
  const estate = unique('Zootenvaal');
  await openHome(page);
  await page.getByLabel('Your estate').selectOption('My estate is not listed');
  await press(page, 'Join the Waiting List');
  await fillIn(page.getByRole('dialog'), {
    Estate: estate,
    'Your name': 'Ann Sample',
    'Or phone': '555-0177',
  });
  await expectAccessible(page);
  await press(page, 'Leave My Name');
  await expect(toastOn(page)).toContainText('You Are on the List');

  await openAs(page, await stack.admin(), '/admin/waiting-list');
  await expect(card(page, estate)).toContainText('340-555-0177');
  await expectAccessible(page);
  await press(card(page, estate), 'Tick Off');
  await expect(card(page, estate)).toBeHidden();
});
