import { expect, openAs, test } from '../../support/browser.ts';
import { markDone, PHONE, syncBar, takePhoto } from '../../support/driver-screen.ts';
import { fillIn, press, toastOn } from '../../support/screen.ts';
import { cameraPicture, newTruckDay } from '../../support/truck.ts';

test.use(PHONE);

test('a customer does not notice one cut-off read, and is offered another try after many', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 546/);
  const customer = await stack.newCustomer();
  const fault = {
    answer: 'out-of-cpu',
    from: customer.token,
    path: '/customer/subscription',
  } as const;
  await stack.failSupabase({ ...fault, times: 2 });
  await openAs(page, customer, '/customer/dashboard');
  await expect(page.getByText(customer.subscription.address).first()).toBeVisible();

  await stack.failSupabase({ ...fault, times: 100 });
  await page.reload();
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
});

test("a driver's photo and tap outlast an expired token at Storage and a run of cut-offs", async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of (401|546)/);
  const { driver, stops, recordedTaps } = await newTruckDay(stack, 1);
  await openAs(page, driver, '/driver');
  await expect(page.getByText('0 of 1')).toBeVisible();
  await stack.failSupabase({ answer: 'out-of-cpu', path: stops[0].id, times: 4, afterWork: true });
  await stack.failSupabase({ answer: 'storage-token-expired', path: stops[0].id, times: 5 });

  await takePhoto(page, await cameraPicture(page, 800, 600));
  await markDone(page, stops[0].address);
  await expect(syncBar(page)).toContainText('All sent', { timeout: 30_000 });
  expect((await recordedTaps()).map(({ type }) => type).sort()).toEqual(['done', 'photo']);
});

test("a customer signs in by code after a stranger has used up their mailbox's limit", async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 429/);
  const { email } = await stack.newSubscription();
  await Promise.all(
    Array.from({ length: 5 }, () => stack.visitor().post('/api/customer/login', { email })),
  );
  await page.goto('/customer/login');
  await fillIn(page, { 'Email Address': email });
  await press(page, 'Access My Account');
  await expect(toastOn(page)).toContainText('Please use the newest one in your inbox');

  const text = (await stack.inbox(email)).map((mail) => mail.text).join('\n');
  await fillIn(page, { '10-digit code': /^\d{10}$/m.exec(text)?.[0] ?? '' });
  await press(page, 'Sign In');
  await expect(page).toHaveURL('/customer/dashboard');
});
