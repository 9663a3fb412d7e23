import type { Context } from '../../platform/context.ts';
import { pause } from '../../platform/pause.ts';

const EVEN_TIME_MS = 800;

/** For work done only when an account exists: neither a failure nor a quick answer may show which. */
export async function withoutTelling({ log }: Context, work: Promise<void>): Promise<void> {
  await Promise.all([
    work.catch((error: unknown) => log.error('link_not_mailed', error)),
    pause(EVEN_TIME_MS),
  ]);
}
