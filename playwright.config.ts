import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/testing/chromium.ts';

const EVERY_PAGE = 'every-page.spec.ts';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/browser-setup.ts',
  forbidOnly: Boolean(process.env.CI),
  // One that passes only on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  // On two cores, a third fills the time that the others spend waiting.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // The longest file starts first, so that no core is left idle at the end.
  projects: [
    { name: 'pages', testMatch: EVERY_PAGE },
    { name: 'stories', testIgnore: EVERY_PAGE },
  ],
  use: {
    // Eighteen hours ahead of the island: for most of the day the browser's date is the wrong one.
    timezoneId: 'Pacific/Kiritimati',
    locale: 'en-US',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
