import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/testing/chromium.ts';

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
  use: {
    // Eighteen hours ahead of the island: for most of the day the browser's date is the wrong one.
    timezoneId: 'Pacific/Kiritimati',
    locale: 'en-US',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
