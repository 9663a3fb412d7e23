import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { readStackFiles } from '../../local/data-folder.ts';
import { Refusal, runCommand } from '../../local/refusal.ts';
import { readStackSettings } from '../../local/settings.ts';
import { startStack } from '../../local/start-stack.ts';
import { createStopList } from '../../local/stop-list.ts';
import { findChromium } from '../testing/chromium.ts';
import { takePictures } from './take-pictures.ts';

// A Monday at 10:30 AM: the trucks are out, the 1st is near and February is still open.
const CLOCK = '2027-03-29T14:30:00Z';

const { onStop, stop, stopping } = createStopList();
process.on('SIGINT', () => void stop().then(() => process.exit(1)));

async function pictureTheSamples(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'pictures-'));
  onStop(() => rm(folder, { recursive: true, force: true }));
  const settings = readStackSettings({ PORT: '0', DATA_DIR: folder, CLOCK });
  const banner = await startStack(settings, { hotReload: false, onStop, stopping });
  const addresses = await readStackFiles(folder);
  if (!addresses) throw new Refusal('The stack did not say where it runs.');

  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
    handleSIGINT: false,
  });
  onStop(() => browser.close());
  await takePictures(browser, addresses.siteUrl, banner);
}

await runCommand(() => pictureTheSamples().finally(stop));
