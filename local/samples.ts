import { join } from 'node:path';
import { z } from 'zod';
import { line, type Line } from './banner.ts';
import { readJsonFile, writeJsonFile } from './json-file.ts';
import type { Backend } from './start-backend.ts';

/** The samples' logins or, until they are all made, how far the clock stood ahead of real time. */
const samplesFile = z.union([z.array(line), z.object({ clockLeadMs: z.number() })]);

const CUT_SHORT: Line = [
  'Samples',
  'incomplete, since the first start was stopped. To start over, delete the data',
];

const pathIn = (dataDir: string): string => join(dataDir, 'samples.json');

export async function addSamples(
  backend: Backend,
  dataDir: string,
  siteUrl: string,
  adminPassword: string,
): Promise<void> {
  console.log('Adding sample data…');
  await writeJsonFile(pathIn(dataDir), { clockLeadMs: backend.clock.now().getTime() - Date.now() });
  const { loadSamples } = await import('./demo/load-samples.ts');
  await writeJsonFile(pathIn(dataDir), await loadSamples(backend, siteUrl, adminPassword));
}

/** What to print of the samples. They set the clock back, so if they were cut short it is put right. */
export async function settleSamples({ clock }: Backend, dataDir: string): Promise<Line[]> {
  const found = (await readJsonFile(pathIn(dataDir), samplesFile)) ?? [];
  if (Array.isArray(found)) return found;
  await clock.set(new Date(Date.now() + found.clockLeadMs));
  await writeJsonFile(pathIn(dataDir), [CUT_SHORT]);
  return [CUT_SHORT];
}
