import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { newRoute } from '../../support/routes.ts';
import { card, fillIn, press } from '../../support/screen.ts';
import { unique } from '../../support/unique.ts';

test('an owner on a phone writes to a route, and calls the one with no email', async ({
  page,
  stack,
}) => {
  const admin = await stack.admin();
  const areaId = await newRoute(admin, [2]);
  const mailed = await stack.newSubscription({ areaId });
  const called = await stack.newSubscription({ areaId, email: null as any, phone: '340-555-0177' });
  const subject = unique('Road works');

  await page.setViewportSize({ width: 390, height: 800 });
  await openAs(page, admin, '/admin/messages');
  await page.getByLabel('To', { exact: true }).selectOption('Some areas');
  await page.locator(`input[value="${areaId}"]`).check();
  await fillIn(page, { Subject: subject, Message: 'We will be late on Tuesday.' });
  await expectAccessible(page);
  await press(page, 'Preview');
  const dialog = page.getByRole('dialog', { name: 'Write to 2 people?' });
  await expect(dialog).toContainText('By email1By text0Call list1');
  await press(page, 'Send Me a Test');
  await expect(dialog).toContainText(`The test went to ${admin.user.email}.`);
  await expectAccessible(page);
  await press(page, 'Send Now');
  await expect(
    card(page, 'Written').getByRole('listitem').filter({ hasText: subject }),
  ).toContainText('1 to call');
  expect(await stack.inbox(mailed.email)).toMatchObject([{ subject }]);

  await page.goto('/admin/calls');
  const row = page.getByRole('listitem').filter({ hasText: subject });
  await expect(row).toContainText(called.address);
  await expect(row.getByRole('link', { name: '340-555-0177' })).toHaveAttribute(
    'href',
    'tel:+13405550177',
  );
  await expect(row.getByRole('link', { name: 'Text' })).toHaveAttribute(
    'href',
    /^sms:\+13405550177\?&body=.*late%20on%20Tuesday\.$/,
  );
  await expect(row.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute(
    'href',
    /wa\.me\/13405550177\?text=.*Tuesday/,
  );
  await row.getByText('What to say').click();
  await row.getByLabel('Note').fill('Her son answered');
  await expectAccessible(page);
  await row.getByRole('button', { name: 'Told Them' }).click();
  await expect(row).toBeHidden();
  await page.getByRole('tab', { name: 'Told' }).click();
  await expect(row).toContainText(new RegExp(`Told by ${admin.user.name} on .*: Her son answered`));

  await stack.reportMail({ to: mailed.email, type: 'bounced' });
  await page.goto('/admin');
  await page.getByRole('link', { name: `Marva ${mailed.lastName}` }).click();
  await expect(page.getByText(`Mail to ${mailed.email} bounced`)).toBeVisible();
  await expect(card(page, 'Mail, Texts and Calls').getByRole('listitem')).toHaveText([
    /To call/,
    /no such mailbox.*Bounced/,
  ]);
  await press(page, 'Try This Address Again');
  await page.getByRole('dialog').getByRole('button', { name: 'Try This Address Again' }).click();
  await expect(page.getByText(`Mail to ${mailed.email} bounced`)).toBeHidden();
});

test('a customer stops news from its link, and asks for texts', async ({ page, stack }) => {
  const customer = await stack.newCustomer();
  const { id, email } = customer.subscription;
  const news = {
    subject: 'Glass recycling',
    body: 'It starts in May.',
    isNews: true,
    subscriptionIds: [id],
  };
  await (await stack.admin()).post('/api/admin/messages', news);
  const [mail] = await stack.inbox(email);
  await page.goto(/http\S+stop-news\S+/.exec(mail!.text)![0]);
  await press(page, 'Stop News');
  await expect(page.getByText('News is off')).toBeVisible();

  await openAs(page, customer, '/customer/pickups');
  await press(page, 'Choose How');
  await expect(page.getByLabel('News and offers by email')).not.toBeChecked();
  await page.getByRole('radio', { name: 'Text' }).check();
  await press(page, 'Save Choices');
  await expect(page.getByText('Texts need this consent')).toBeVisible();
  await page.getByLabel(/I agree to texts/).check();
  await fillIn(page, { 'Mobile Number': '555 0188' });
  await expectAccessible(page);
  await press(page, 'Save Choices');
  await expect(card(page, 'How We Reach You')).toContainText(
    `By text to 340-555-0188, or else by email to ${email}`,
  );
});
