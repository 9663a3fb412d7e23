import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { constants, setPriority } from 'node:os';

// Where this exists, Linux shares the CPU between sessions first, and the browser has its own.
const SESSION_PRIORITY = '/proc/self/autogroup';

/**
 * Lets a browser that is already running have the CPU before this process and what it starts.
 * Lighthouse takes each wait for a core as the page's own work and multiplies it by four, and no
 * phone shares its processor with the server. Gives the way to restore the session's priority.
 */
export async function giveWay(): Promise<() => Promise<void>> {
  const lowest = constants.priority.PRIORITY_LOW;
  setPriority(lowest);
  if (!existsSync(SESSION_PRIORITY)) return () => Promise.resolve();

  const before = /nice (\d+)/.exec(await readFile(SESSION_PRIORITY, 'utf8'))?.[1];
  if (before === undefined) return () => Promise.resolve();
  await writeFile(SESSION_PRIORITY, String(lowest));
  return () => writeFile(SESSION_PRIORITY, before);
}
