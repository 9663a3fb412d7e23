import { link, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { readJsonFile, writeJsonFile } from './json-file.ts';
import { listen } from './listen.ts';
import { hasCode, messageOf, Refusal } from './refusal.ts';

const holder = z.object({ pid: z.number(), port: z.number() });

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}

function isTaken(port: number): Promise<boolean> {
  return listen(undefined, port).then(
    ({ close }) => close().then(() => false),
    () => true,
  );
}

/**
 * Keeps a second stack off the folder, and returns a function that releases it. A lock counts as
 * live only if both its process and its port are, since after a crash either number may be reused.
 */
export async function lockFolder(folder: string, ownPort: number): Promise<() => Promise<void>> {
  const path = join(folder, 'stack.lock');
  const claim = `${path}.${process.pid}`;
  try {
    await mkdir(folder, { recursive: true });
    await writeJsonFile(claim, { pid: process.pid, port: ownPort });
  } catch (error) {
    throw new Refusal(`DATA_DIR must be a folder that can be written to: ${messageOf(error)}`);
  }

  const inUse = `The data folder ${folder} is in use by another stack`;
  try {
    const held = await readJsonFile(path, holder);
    if (held) {
      if (held.port !== ownPort && isRunning(held.pid) && (await isTaken(held.port))) {
        throw new Refusal(`${inUse}, on port ${held.port}. Stop it, or set DATA_DIR.`);
      }
      await rm(path, { force: true });
    }
    await link(claim, path);
  } catch (error) {
    throw hasCode(error, 'EEXIST') ? new Refusal(`${inUse}. Stop it, or set DATA_DIR.`) : error;
  } finally {
    await rm(claim);
  }
  return () => rm(path, { force: true });
}
