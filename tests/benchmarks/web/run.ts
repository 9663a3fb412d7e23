import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launch } from 'chrome-launcher';
import { z } from 'zod';
import { parseSettings } from '../../../local/settings.ts';
import { prerender } from '../../../local/site/pages.ts';
import { createStopList } from '../../../local/stop-list.ts';
import { findChromium } from '../../../scripts/testing/chromium.ts';
import { publishOwnPictures } from '../../support/own-pictures.ts';
import { startStack } from '../../support/stack.ts';
import { finish } from '../api/report.ts';
import { newCertificate } from './certificate.ts';
import { giveWay } from './give-way.ts';
import { measureHome } from './home.ts';
import { measurePages, PAGES } from './pages.ts';
import { slowLink } from './slow-link.ts';

const PARTS = [...Object.keys(PAGES), 'home', 'own-pictures'];
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  // Otherwise a second process starts, to no purpose, in the middle of each load.
  '--disable-features=SpareRendererForSitePerProcess',
];

const { positionals } = parseArgs({ allowPositionals: true });
const unknown = positionals.find((name) => !PARTS.includes(name));
if (unknown) throw new Error(`There is no "${unknown}". Choose from ${PARTS.join(', ')}.`);
const chosen = positionals.length > 0 ? positionals : PARTS;
const { RUNS, THROTTLING } = parseSettings(
  z.object({
    RUNS: z.coerce.number().int().min(1).default(3),
    THROTTLING: z.enum(['simulate', 'devtools']).default('simulate'),
  }),
  process.env,
);

const { onStop, stop } = createStopList();
process.on('SIGINT', () => void stop().then(() => process.exit(1)));

async function startSamples() {
  const stack = await startStack({ pages: true, demo: true, scheduler: false });
  onStop(stack.stop);
  return stack;
}

try {
  const certificate = await newCertificate();
  const phone = await chromium.launch({
    executablePath: findChromium(),
    args: [...FLAGS, `--ignore-certificate-errors-spki-list=${certificate.fingerprint}`],
    handleSIGINT: false,
  });
  onStop(() => phone.close());
  const audited = await launch({
    chromePath: findChromium(),
    chromeFlags: ['--headless', ...FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    handleSIGINT: false,
  });
  onStop(audited.kill);
  console.log(`${cpus().length} × ${cpus()[0].model}. Starting the sample business...`);

  const pages = chosen.filter((name) => name in PAGES);
  if (pages.length > 0) {
    const stack = await startSamples();
    const link = await slowLink(stack.siteUrl, certificate);
    onStop(link.close);
    await measurePages(pages, { stack, phone, link, runs: RUNS });
  }

  if (pages.length < chosen.length) {
    // Not for the pages above: a slowed browser keeps the cores busy, and their calls would starve.
    onStop(await giveWay());
    const stack = await startSamples();
    const auditing = { stack, port: audited.port, throttling: THROTTLING, runs: RUNS };
    if (chosen.includes('home')) await measureHome('Home page', auditing);
    if (chosen.includes('own-pictures')) {
      await publishOwnPictures(await stack.admin());
      await prerender(join(stack.dataDir, 'site'), stack.siteUrl, stack.siteUrl);
      await measureHome("With the owner's pictures", auditing);
    }
  }
} finally {
  await stop();
}
finish();
