import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { PDFDocument } from 'pdf-lib';
import { shadesOf } from '../../../supabase/functions/_shared/domain/accent.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { expect, openAs, test } from '../../support/browser.ts';
import { LOGO, phonePhoto, WHERE_TAKEN } from '../../support/own-pictures.ts';
import {
  fillSignup,
  openHome,
  region,
  signupOf,
  subscribeButton,
} from '../../support/public-site.ts';
import { card, fillIn, press, toastOn } from '../../support/screen.ts';

test.use({
  ownStack: {
    now: '2027-04-29T14:00:00Z',
    settings: { BUILD_HOOK: '1', MAIL_FROM: 'office@kingshill.test' },
  },
  reducedMotion: 'reduce',
});
test.describe.configure({ mode: 'serial' });

const SAMPLE =
  /love.?city|st\.? john|cruz bay|coral bay|chocolate hole|hazardous waste|555-010[12]|hello@example|8AM-5PM|within 24 hours|donkey|favicon\.svg|icons\/driver|share\.jpg|hero-poster|island-map|#0b3440|#0b7180/i;
const PURPLE = shadesOf('#7a1fa2');

const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

async function choosePicture(field: Locator, name: string, mimeType: string, buffer: Buffer) {
  const chooser = field.page().waitForEvent('filechooser');
  await press(field, 'Choose a Picture');
  await (await chooser).setFiles({ name, mimeType, buffer });
}

async function publish(page: Page) {
  await press(page, 'Publish');
  await expect(card(page, 'Versions').getByRole('listitem').first()).toContainText('Version 2');
  await expect(page.getByText('Not saved yet')).toBeHidden();
}

async function expectNoTrace(page: Page) {
  await expect(page.getByRole('heading').first()).toBeVisible();
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  expect(SAMPLE.exec(await page.content())?.[0], page.url()).toBeUndefined();
  const accent = await page.evaluate(() =>
    getComputedStyle(document.body).getPropertyValue('--color-sea-700'),
  );
  expect(accent, page.url()).toBe(PURPLE[700]);
}

test('an owner makes a new install their own', async ({ page, stack }) => {
  test.slow();
  const admin = await stack.admin();
  await admin.patch('/api/admin/settings', {
    businessName: 'Kingshill Carting',
    primaryPhone: '340-555-0177',
    secondaryPhone: '',
    email: 'office@kingshill.test',
    lateFeeCents: 1500,
  });
  for (const [index, { id }] of (await admin.get('/api/service-areas')).body.entries()) {
    const area = {
      name: `Quarter ${index + 1}`,
      estates: ['Sion Farm'],
      latitude: 17.74,
      longitude: -64.75,
    };
    await admin.patch(`/api/admin/service-areas/${id}`, area);
  }
  const photo = await phonePhoto(page);
  await openAs(page, admin, '/admin/content');

  for (const section of ['Hero Section', 'About Section']) {
    await page.getByRole('combobox', { name: 'Section' }).selectOption(section);
    await fillIn(card(page, section), {
      'Section Description': 'Carting for St. Croix.',
      'Section Content': '',
    });
    await press(page, 'Save Changes');
    await expect(card(page, 'Versions')).toContainText('Version 2');
  }

  await openTab(page, 'Brand');
  await choosePicture(group(page, 'Logo'), 'notes.png', 'image/png', Buffer.from('no picture'));
  await expect(group(page, 'Logo')).toContainText('cannot read that file as a picture');
  await choosePicture(group(page, 'Logo'), 'logo.svg', 'image/svg+xml', Buffer.from(LOGO));
  await page.getByLabel('The logo spells our name').check();
  await fillIn(page, {
    'Accent Color': '7A1FA2',
    Island: 'St. Croix',
    'Line in the Footer': 'Carting since 1989.',
    'Office Hours': '7AM-3PM',
    'We Reply Within': 'two days',
  });
  await expectAccessible(page);
  await publish(page);
  await expect(page.locator('html')).toHaveCSS('--color-sea-700', PURPLE[700]);

  await openTab(page, 'Pictures');
  for (const name of ['Hero Picture', 'About Picture']) {
    await choosePicture(group(page, name), 'IMG_0412.jpg', 'image/jpeg', photo);
    await page.getByLabel(`What the ${name} shows`).fill(`${name}: a hillside`);
  }
  await publish(page);

  await openTab(page, 'Service Cards');
  await group(page, 'Card 3').getByLabel('Points').fill('Cardboard\n\nYard waste');
  await press(page, 'Move Card 3 up');
  await expect(page.getByRole('button', { name: 'Move Card 2 up' })).toBeFocused();
  await press(page, 'Remove Card 3');
  await expectAccessible(page);
  await publish(page);

  await openTab(page, 'Questions');
  await press(page, 'Add a Question');
  await page.keyboard.type('Do you take <b>sofas</b>?');
  await press(page, 'Publish');
  await expect(page.getByLabel('Answer')).toBeFocused();
  await page.keyboard.type('Yes, on request.');
  await publish(page);

  await openTab(page, 'Other Wording');
  await fillIn(page, {
    'Title in Search Results': 'Trash Pickup on St. Croix',
    'Description in Search Results': 'From Frederiksted to Point Udall.',
    'Estate Finder Heading': 'Which days are yours?',
    'Places a Reviewer Can Name (one per line)': 'Christiansted\nFrederiksted',
  });
  await publish(page);

  await openTab(page, 'Terms');
  await group(page, 'Clause 4')
    .getByLabel('Text')
    .fill('A locked gate on {place} costs {late fee}.');
  await press(page, 'Preview');
  await expect(page.getByRole('dialog')).toContainText('A locked gate on St. Croix costs $15.00.');
  await press(page, 'Close Preview');
  await publish(page);
});

test('no trace of the sample business is left for a crawler or a visitor', async ({
  page,
  request,
  stack,
}) => {
  await stack.runJobs('site');
  const text = async (path: string) => (await request.get(path)).text();
  await expect
    .poll(() => text('/terms-of-service'), { timeout: 30_000 })
    .toContain('A locked gate');
  const files = [
    '/',
    '/terms-of-service',
    '/privacy',
    '/nowhere',
    '/admin',
    '/customer.webmanifest',
    '/driver.webmanifest',
  ];
  for (const path of files) expect(SAMPLE.exec(await text(path))?.[0], path).toBeUndefined();

  await openHome(page);
  await press(page, 'Write a Review');
  await expect(page.getByLabel('Location')).toContainText('Frederiksted');
  await expectNoTrace(page);
  await expect(page).toHaveTitle('Trash Pickup on St. Croix | Kingshill Carting');
  await expect(region(page, 'pickup-days')).toHaveAccessibleName('Which days are yours?');
  await expect(region(page, 'services').getByRole('heading', { level: 3 })).toHaveText([
    'Residential Garbage Pickup',
    'Eco-Friendly Disposal',
  ]);
  await page.getByText('Do you take <b>sofas</b>?').press('Enter');
  await expect(page.getByText('Yes, on request.')).toBeVisible();
  await expectAccessible(page);

  const hero = page.getByRole('img', { name: 'Hero Picture: a hillside' });
  const skyInCorners = await hero.evaluate((image: HTMLImageElement) => {
    const pen = new OffscreenCanvas(8, 8).getContext('2d')!;
    pen.drawImage(image, 0, 0, 8, 8);
    return [
      [0, 0],
      [7, 0],
      [0, 7],
      [7, 7],
    ].map(([x, y]) => pen.getImageData(x!, y!, 1, 1).data[2]! > 180);
  });
  expect(skyInCorners).toEqual([true, true, false, false]);
  const share = await page.locator('[property="og:image"]').getAttribute('content');
  for (const [url, most] of [
    [await hero.getAttribute('src'), 60_000],
    [share, 200_000],
  ] as const) {
    const bytes = await (await request.get(url!)).body();
    expect(bytes.length).toBeLessThan(most);
    expect(bytes.includes(WHERE_TAKEN)).toBe(false);
  }
});

test('nor for a customer, the office or a driver', async ({ page, stack }) => {
  const admin = await stack.admin();
  const { id, email } = await stack.paidSignup({
    startDate: '2027-04-29',
    address: '12 Sion Farm',
  });
  await stack.advanceClock('2027-05-01T14:00:00Z');
  const customer = await stack.signIn(email);
  const { logo } = (await admin.get('/api/site')).body.brand;

  const mails = await stack.inbox(email);
  expect(mails.length).toBeGreaterThan(2);
  for (const mail of mails) {
    expect(SAMPLE.exec(JSON.stringify(mail))?.[0], mail.subject).toBeUndefined();
    expect(mail.html).toContain(`${stack.siteUrl}/api/site-pictures/${logo.id}`);
  }

  for (const path of ['/checkout/success', '/customer/login', '/admin', '/driver']) {
    await page.goto(path);
    await expect(page.locator(`img[src$="${logo.id}"]`).first()).toBeVisible();
    await expectNoTrace(page);
  }
  await openAs(page, customer, '/customer/dashboard');
  await expect(card(page, 'Contact Us')).toContainText('Weekdays, 7AM-3PM');
  await expectNoTrace(page);
  await openAs(page, await stack.newStaff('driver'), '/driver');
  await expectNoTrace(page);

  const [statement] = await stack.sql('select id from statements');
  await openAs(page, admin, `/admin/statements/${statement.id}`);
  await expect(page.getByRole('article').locator(`img[src$="${logo.id}"]`)).toBeVisible();
  await expectNoTrace(page);
  const download = page.waitForEvent('download');
  await press(page, 'Download PDF');
  const pdf = await PDFDocument.load(await readFile(await (await download).path()));
  expect(String(pdf.getPage(0).node.Resources())).toContain('/Image');

  await page.goto(`/admin/subscriptions/${id}`);
  await press(page, 'Agreed Terms');
  await expect(page.getByRole('dialog')).toContainText(
    /Version 2, agreed to on Apr 29.*A locked gate on St. Croix costs \$15\.00/,
  );
  await expectNoTrace(page);
  await expectAccessible(page);
});

test('an owner previews an edit, is warned of leaving it, and goes back a version', async ({
  page,
  newPage,
  stack,
}) => {
  await openAs(page, await stack.admin(), '/admin');
  await page.getByRole('link', { name: 'Edit Content' }).click();
  await page.getByLabel('Section Title').fill('A slip of the pen');
  await press(page, 'Preview');
  await expect(page.getByRole('dialog').getByRole('heading', { level: 1 })).toHaveText(
    'A slip of the pen',
  );
  await page.getByRole('dialog').getByRole('link', { name: 'Customer Portal' }).first().click();
  await page.keyboard.press('Escape');
  await expect(page).toHaveTitle('Edit Content');
  const visitor = await newPage();
  await openHome(visitor, stack.siteUrl);
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('Trash day, taken care of.');

  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByRole('dialog')).toContainText(
    'Your changes to Hero Section would be lost.',
  );
  await press(page, 'Keep Editing');
  await page.goBack();
  await page.goForward();
  await expect(page.getByLabel('Section Title')).toHaveValue('A slip of the pen');
  await press(page, 'Save Changes');
  await expect(toastOn(page)).toContainText('Content Updated');

  await press(
    card(page, 'Versions')
      .getByRole('listitem')
      .filter({ hasText: /^Version 2/ }),
    'Restore',
  );
  await press(page, 'Restore Version 2');
  await expect(page.getByLabel('Section Title')).toHaveValue('Trash day, taken care of.');
  await expect(card(page, 'Versions').getByRole('listitem').first()).toContainText('Version 4');
});

test('a visitor whose terms change under them is asked to agree again', async ({
  page,
  stack,
  allowErrors,
}) => {
  allowErrors(/status of 409/);
  await openHome(page);
  await fillSignup(page, await stack.signupForm());
  await expect(signupOf(page)).toContainText('You allow us to save this card');
  const content = { summary: '', clauses: [{ title: 'All', body: 'Be kind.' }] };
  await (await stack.admin()).post('/api/admin/site-versions', { part: 'terms', content });

  await subscribeButton(page).click();
  await expect(signupOf(page)).toContainText('Our terms have just changed.');
  await expect(signupOf(page).getByRole('checkbox', { name: 'I agree' })).not.toBeChecked();
  await signupOf(page).getByRole('checkbox', { name: 'I agree' }).check();
  await subscribeButton(page).click();
  await expect(page).toHaveURL(/_local\/stripe/);
});
