import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { newVillas } from '../../support/contacts.ts';
import { card, choose, fillIn, press } from '../../support/screen.ts';
import { uniqueEmail } from '../../support/unique.ts';
import { truckDay } from '../../support/routes.ts';

test('the office adds a tenant, makes them a billing contact, and removes the owner', async ({
  page,
  stack,
}) => {
  const { admin, accountId, owner } = await newVillas(stack);
  await openAs(page, admin, `/admin/accounts/${accountId}`);
  const dialog = page.getByRole('dialog');
  const contacts = card(page, 'Contacts').getByRole('listitem');

  await press(page, 'Add Contact');
  await fillIn(dialog, { 'First Name': 'Tomas', 'Email (optional)': uniqueEmail() });
  await dialog.getByLabel('Villa Rosa').check();
  await expectAccessible(page);
  await press(dialog, 'Add Contact');
  await expect(contacts).toHaveText([/Nadia.*Billing/, /TomasSiteVilla Rosa/]);
  await expectAccessible(page);

  await choose(page, 'Actions for Tomas', 'Edit');
  await dialog.getByLabel('Billing contact').check();
  await press(dialog, 'Save');
  await expect(contacts.last()).toContainText('Billing');

  await choose(page, `Actions for Nadia ${owner.lastName}`, 'Remove');
  await expect(dialog).toContainText('Tomas is named in their place on Villa Lima; Villa Rosa.');
  await press(dialog, 'Remove');
  await expect(contacts).toHaveText([/TomasBilling/]);
});

test('a tenant sees that an offer waits for the owner, and no price', async ({ page, stack }) => {
  const { admin, add } = await newVillas(stack);
  const tomas = await stack.signIn((await add('Tomas')).email);
  const { body } = await tomas.post('/api/customer/requests', { kind: 'bulk', details: 'A sofa' });
  const date = truckDay(await stack.today(), 10);
  await admin.post(`/api/admin/requests/${body.id}/answer`, { version: 1, date, priceCents: 6000 });

  await openAs(page, tomas, '/customer/requests');
  await expect(page.getByText('Waiting for approval')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/\$|Decline/);
  await expectAccessible(page);
});
