import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from 'chrome-launcher';
import { z } from 'zod';
import { readStackFiles } from '../../local/data-folder.ts';
import { Refusal, runCommand } from '../../local/refusal.ts';
import { parseSettings, readStackSettings } from '../../local/settings.ts';
import { startStack } from '../../local/start-stack.ts';
import { createStopList } from '../../local/stop-list.ts';
import { findChromium } from '../testing/chromium.ts';
import { audit, type Audit } from './audit.ts';
import { giveWay } from './give-way.ts';
import { report } from './report.ts';

const BARE_PAGE = 'without-scripts.html';

const benchSettings = z.object({
  RUNS: z.coerce.number().int().min(1).default(5),
  THROTTLING: z.enum(['simulate', 'devtools']).default('simulate'),
});

const { onStop, stop } = createStopList();
process.on('SIGINT', () => void stop().then(() => process.exit(1)));

/** A fresh stack with the samples, which also serves its home page with every script removed. */
async function startSite(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'bench-web-'));
  onStop(() => rm(folder, { recursive: true, force: true }));
  await startStack(readStackSettings({ PORT: '0', DATA_DIR: folder, SCHEDULER: '0' }), {
    hotReload: false,
    onStop,
  });
  const home = await readFile(join(folder, 'site/index.html'), 'utf8');
  await writeFile(join(folder, 'site', BARE_PAGE), home.replace(/<script\b.*?<\/script>/gs, ''));
  const addresses = await readStackFiles(folder);
  if (!addresses) throw new Refusal('The stack did not say where it runs.');
  return addresses.siteUrl;
}

async function bench(): Promise<boolean> {
  const { RUNS, THROTTLING } = parseSettings(benchSettings, process.env);
  const chrome = await launch({
    chromePath: findChromium(),
    chromeFlags: [
      '--headless',
      '--disable-gpu',
      '--disable-quic',
      // Otherwise a second process starts, to no purpose, in the middle of each load.
      '--disable-features=SpareRendererForSitePerProcess',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
    handleSIGINT: false,
  });
  onStop(chrome.kill);
  onStop(await giveWay());
  const siteUrl = await startSite();

  const home: Audit[] = [];
  const bare: Audit[] = [];
  // In turns, so that a busy spell of the machine falls on both alike.
  for (let run = 1; run <= RUNS; run++) {
    console.log(`Run ${run} of ${RUNS}, with "${THROTTLING}" throttling`);
    home.push(await audit(`${siteUrl}/`, chrome.port, THROTTLING));
    bare.push(await audit(`${siteUrl}/${BARE_PAGE}`, chrome.port, THROTTLING));
  }
  return report(home, bare);
}

await runCommand(async () => {
  if (!(await bench().finally(stop))) throw new Refusal('A target was missed.');
});
