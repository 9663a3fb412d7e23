import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { figures } from '../../support/screen.ts';
import { unique } from '../../support/unique.ts';

test('the office adds a customer with no e-mail, and writes a note', async ({ page, stack }) => {
  const lastName = unique('Sample');
  await openAs(page, await stack.admin(), '/admin/subscriptions');
  await page.getByRole('button', { name: 'Add Customer' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'First Name' }).fill('Ivan');
  await dialog.getByRole('textbox', { name: 'Last Name' }).fill(lastName);
  await dialog.getByRole('textbox', { name: 'Address' }).fill('Parcel 6-4 Carolina');
  await dialog.getByRole('button', { name: 'Add Customer' }).click();
  await expect(dialog.getByText('You must select at least one plan')).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole('checkbox', { name: /^Basic Plan/ }).check();
  await dialog.getByRole('button', { name: 'Add Customer' }).click();
  await expect(page.getByRole('heading', { name: `Ivan ${lastName}` })).toBeVisible();

  const notes = page.getByRole('region', { name: 'Private Notes' });
  await notes.getByRole('textbox').fill('Pays <b>at</b> the dock.');
  await notes.getByRole('button', { name: 'Add Note' }).click();
  await expect(notes.getByRole('listitem')).toContainText('Pays <b>at</b> the dock.');
  await expect(page.getByRole('region', { name: 'History' })).toContainText('Note added');

  await notes.getByRole('button', { name: 'Delete' }).click();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(notes.getByRole('listitem')).toHaveCount(0);
});

test('the office corrects a price and a start date', async ({ page, stack, allowErrors }) => {
  allowErrors(/409/);
  const { id } = await stack.newSubscription({ startDate: '2020-01-01' });
  const admin = await stack.admin();
  await openAs(page, admin, `/admin/subscriptions/${id}`);
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Change Plans' }).click();
  await dialog.getByRole('textbox', { name: 'New Agreed Price' }).fill('$40');
  await expect(figures(page)).toContainText(/Coming bills.*\$40\.00/);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Save Plans' }).click();
  await expect(page.getByRole('region', { name: 'Plans' })).toContainText('$40.00');

  await page.getByRole('button', { name: 'Change Start Date' }).click();
  const startDate = dialog.getByRole('textbox', { name: 'Start Date' });
  await startDate.fill(await stack.today());
  await expect(dialog.getByRole('alert')).toContainText('place a hold');
  await expectAccessible(page);

  await admin.put(`/api/admin/subscriptions/${id}/start-date`, {
    startDate: '2018-01-01',
    previousStartDate: '2020-01-01',
  });
  await startDate.fill('2019-06-15');
  await expect(dialog.getByRole('alert')).toContainText('Theirs: January 1, 2018');
  await dialog.getByRole('radio', { name: 'Yours: June 15, 2019' }).check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('region', { name: 'Contact' })).toContainText('Jun 15, 2019');
});

test("the second of two editors sees the other's change, and both are kept", async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/409/);
  const { id } = await stack.newSubscription();
  const colleague = await stack.admin();
  await openAs(page, await stack.admin(), `/admin/subscriptions/${id}`);
  await page.getByRole('button', { name: 'Edit Contact' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'First Name' }).fill('Mine');

  await colleague.patch(`/api/admin/subscriptions/${id}/contact`, {
    version: 1,
    phone: '555-0199',
  });
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toContainText('Phone: 340-555-0199');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();

  expect((await colleague.get(`/api/subscriptions/${id}`)).body).toMatchObject({
    firstName: 'Mine',
    phone: '340-555-0199',
  });
});
