import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { card, fillIn, press, toastOn } from '../../support/screen.ts';

test('the office and the customer edit an address at once, and neither edit is lost', async ({
  page,
  newPage,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 409/);
  const customer = await stack.newCustomer();
  await openAs(page, await stack.admin(), `/admin/subscriptions/${customer.subscription.id}`);
  await press(page, 'Edit Address');
  await page.getByLabel('Area', { exact: true }).selectOption('Coral Bay');
  await fillIn(page, { 'Villa name': 'Sea Grape', 'Map pin': 'https://maps.app.goo.gl/abc' });
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toContainText('That link holds no coordinates');
  await fillIn(page, { 'Map pin': `18°20'52.8"N 64°42'50.4"W` });

  const portal = await newPage();
  await openAs(portal, customer, '/customer/dashboard');
  await press(portal, 'Edit Notes');
  await fillIn(portal, { 'Gate code': '4471#', 'Where the bins are': 'Behind the cistern' });
  await expectAccessible(portal);
  await press(portal, 'Save');
  await expect(card(portal, 'Service Address')).toContainText('Behind the cistern');
  await expect(card(portal, 'Service Address')).not.toContainText('4471#');
  await press(portal, 'Show gate code');
  await expect(card(portal, 'Service Address')).toContainText('4471#');

  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toContainText('Where the bins are: Behind the cistern');
  await expectAccessible(page);
  await press(page, 'Save');
  await expect(toastOn(page)).toContainText('Address Updated');
  const address = card(page, 'Service Address');
  for (const text of ['Sea Grape', 'Coral Bay', 'Behind the cistern'])
    await expect(address).toContainText(text);
  await expect(address.getByRole('link', { name: 'Open in maps' })).toHaveAttribute(
    'href',
    /18\.348,-64\.714$/,
  );
});
