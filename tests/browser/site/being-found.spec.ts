import { expect, test } from '../../support/browser.ts';

test.use({ javaScriptEnabled: false });

const PAGES = {
  '/': ['Trash Pickup on St. John, USVI', '$75/month'],
  '/terms-of-service': ['Terms of Service', 'late fee of $25.00'],
  '/privacy': ['Privacy Notice', 'hello@example.com'],
};

test('a crawler with no scripts reads every page of the sitemap', async ({
  page,
  request,
  baseURL,
}) => {
  expect(await (await request.get('/robots.txt')).text()).toContain(
    `Sitemap: ${baseURL}/sitemap.xml`,
  );
  const sitemap = await (await request.get('/sitemap.xml')).text();
  expect(sitemap.match(/(?<=<loc>).*?(?=<\/loc>)/g)).toEqual(
    Object.keys(PAGES).map((path) => baseURL + path),
  );

  const tag = (selector: string) => page.locator(`head ${selector}`);
  for (const [path, [title, text]] of Object.entries(PAGES)) {
    const response = await page.goto(path);
    expect(response?.headers()['content-security-policy']).toContain("default-src 'none'");
    await expect(page).toHaveTitle(`${title} | Love City Hauling`);
    await expect(page.getByRole('main')).toContainText(text!);
    await expect(tag('[name=description]')).toHaveAttribute('content', /.{50,}/);
    await expect(tag('[rel=canonical]')).toHaveAttribute('href', baseURL + path);
    await expect(tag('[property="og:title"]')).toHaveAttribute('content', await page.title());
    await expect(tag('[name=robots]')).toHaveCount(0);
  }
  const picture = await request.get((await tag('[property="og:image"]').getAttribute('content'))!);
  expect(picture.headers()['content-type']).toBe('image/jpeg');
});

test('a crawler learns what the business is', async ({ page }) => {
  await page.goto('/');
  const business = await page.locator('script[type="application/ld+json"]').textContent();
  expect(JSON.parse(business!)).toMatchObject({
    '@type': 'LocalBusiness',
    name: 'Love City Hauling',
    telephone: '340-555-0101',
    areaServed: expect.arrayContaining([{ '@type': 'Place', name: 'Cruz Bay, St. John' }]),
  });
});

test('a crawler is told to leave the private pages out', async ({ request }) => {
  for (const path of [
    '/admin',
    '/customer/login',
    '/checkout/success',
    '/driver',
    '/pay/any',
    '/nowhere',
  ]) {
    expect(await (await request.get(path)).text(), path).toContain(
      '<meta name="robots" content="noindex"/>',
    );
  }
});
