import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type { FunctionSettings } from '../functions/function-process.ts';
import { listen } from '../listen.ts';
import { messageOf } from '../refusal.ts';
import type { StopList } from '../stop-list.ts';

/** The host's build hook: a secret address that answers a POST at once, and then builds the pages. */
export async function startBuildHook(
  build: () => Promise<void>,
  { onStop, stopping }: Omit<StopList, 'stop'>,
): Promise<FunctionSettings> {
  const path = `/build_hooks/${randomUUID()}`;
  const inTurn = pLimit(1);
  const { url, close } = await listen((request, response) => {
    const isAsked = request.method === 'POST' && request.url === path;
    response.writeHead(isAsked ? 200 : 404).end();
    // A build that has yet to start will read this edit too.
    if (!isAsked || inTurn.pendingCount > 0) return;
    inTurn(build).catch((error: unknown) => {
      // Ctrl-C reaches the build too, and any other stop takes its API away.
      if (!stopping.aborted) console.error(messageOf(error));
    });
  });
  onStop(close);
  return { SITE_BUILD_HOOK_URL: url + path, SITE_BUILD_EVERY_MINUTES: '0' };
}
