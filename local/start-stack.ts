import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { banner } from './banner.ts';
import { CALENDARS_PATH, createCalendars } from './calendars.ts';
import { loadSecrets, writeAddresses } from './data-folder.ts';
import { ensureFirstStart } from './first-start.ts';
import { lockFolder } from './folder-lock.ts';
import { siteGateway } from './gateways.ts';
import { listen, toListener, type Listening } from './listen.ts';
import { hasCode, Refusal } from './refusal.ts';
import type { StackSettings } from './settings.ts';
import { startBuildHook } from './site/build-hook.ts';
import { builtPages, hotPages, noPages, prerender } from './site/pages.ts';
import { startBackend } from './start-backend.ts';
import type { StopList } from './stop-list.ts';
import { createTools } from './tools.ts';

/**
 * Takes the port at once, and lets early callers wait until `open` is called. The rental calendars
 * do not wait, since the samples add one.
 */
async function reserveSite({
  PORT: port,
  DATA_DIR,
}: StackSettings): Promise<Listening & { open: (gateway: RequestListener) => void }> {
  let open: (gateway: RequestListener) => void = () => undefined;
  const opened = new Promise<RequestListener>((resolve) => (open = resolve));
  try {
    const site = await listen(undefined, port);
    const calendars = toListener(createCalendars(DATA_DIR, site.url).fetch);
    site.server.on('request', (request, response) => {
      if (request.url?.startsWith(CALENDARS_PATH)) calendars(request, response);
      else void opened.then((gateway) => gateway(request, response));
    });
    return { ...site, open };
  } catch (error) {
    if (!hasCode(error, 'EADDRINUSE') && !hasCode(error, 'EACCES')) throw error;
    const reason = hasCode(error, 'EACCES') ? 'needs more rights' : 'is already in use';
    throw new Refusal(`Port ${port} ${reason}. Set PORT to another one.`);
  }
}

/** Starts everything, and gives the text to print. */
export async function startStack(
  settings: StackSettings,
  { hotReload, onStop, stopping }: { hotReload: boolean } & Omit<StopList, 'stop'>,
): Promise<string> {
  const site = await reserveSite(settings);
  onStop(await lockFolder(settings.DATA_DIR, site.port));
  onStop(site.close);
  const siteUrl = `http://localhost:${site.port}`;
  const external = settings.SUPABASE_STATUS;
  const keys = external && {
    publishableKey: external.PUBLISHABLE_KEY,
    secretKey: external.SECRET_KEY,
  };
  const options = {
    settings,
    siteUrl,
    onStop,
    secrets: await loadSecrets(settings.DATA_DIR, keys),
  };

  const isBuilt = settings.PAGES && !hotReload;
  const folder = join(settings.DATA_DIR, 'site');
  let isOpen = false;
  async function rebuild(): Promise<void> {
    // The samples' jobs call the hook while the site answers nobody. The start writes the pages itself.
    if (isOpen) await prerender(folder, siteUrl, siteUrl);
  }
  const hook =
    isBuilt && settings.BUILD_HOOK ? await startBuildHook(rebuild, { onStop, stopping }) : {};
  const [built, backend] = await Promise.all([
    isBuilt ? builtPages(folder) : noPages,
    startBackend(options, hook),
  ]);
  const { runtime, faults, scheduler, access } = backend;
  const pages = hotReload ? await hotPages(site.server, runtime) : built;
  onStop(() => pages.close?.());
  const tools = toListener(createTools({ ...backend, secretKey: access.secretKey }).fetch);
  const parts = { runtime, faults, tools, pages: pages.listener };

  // Samples and prerendering use the site before it opens to everyone else.
  const inner = await listen(siteGateway(parts, true));
  const logins = await ensureFirstStart(backend, options, inner.url);
  if (isBuilt) await prerender(folder, siteUrl, inner.url);
  await inner.close();

  const { supabaseUrl, publishableKey } = access;
  await writeAddresses(settings.DATA_DIR, { siteUrl, supabaseUrl, publishableKey });
  site.open(siteGateway(parts, settings.TRUST_TEST_ADDRESS));
  isOpen = true;
  if (settings.SCHEDULER) onStop(scheduler.start());
  return banner(settings, { siteUrl, supabaseUrl }, logins);
}
