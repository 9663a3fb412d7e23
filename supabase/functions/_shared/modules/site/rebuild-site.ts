import { z } from 'zod';
import { nothing } from '../../platform/database.ts';
import { defineJob } from '../../platform/job.ts';

/** Has the host write the HTML that search engines and link previews read, once it is out of date. */
export const rebuildSite = defineJob({
  name: 'site',
  async run({ config: { buildHook }, system, deadline }) {
    const edition =
      buildHook &&
      (await system.call(
        'get_unbuilt_edition',
        { p_every_minutes: buildHook.everyMinutes },
        z.string().nullable(),
      ));
    if (!buildHook || !edition) return { done: 0, more: false };

    const response = await deadline
      .fetchProvider(buildHook.url, { method: 'POST', body: '{}' })
      // The address is a secret, and a failed fetch would quote it in the log.
      .catch(() => undefined);
    await response?.body?.cancel();
    if (!response?.ok) throw new Error(`The build hook answered ${response?.status ?? 'nothing'}`);
    await system.call('record_site_build', { p_edition: edition }, nothing);
    return { done: 1, more: false };
  },
});
