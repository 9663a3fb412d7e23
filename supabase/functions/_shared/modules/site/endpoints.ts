import { instant } from '../../contract/fields.ts';
import { getClientAddress, getHealth, getSite, site } from '../../contract/site/site.ts';
import { handle } from '../../platform/http/handle.ts';

const storedSite = site.omit({ takesCards: true });

export const siteEndpoints = [
  handle(getHealth, async (_, { db }) => {
    await db.call('get_now', {}, instant);
    return { status: 'ok' as const };
  }),

  handle(getClientAddress, (_, { clientAddress }) => Promise.resolve({ clientAddress })),

  handle(getSite, async (_, { db, stripe }) => ({
    ...(await db.call('get_site', {}, storedSite)),
    takesCards: stripe !== null,
  })),
];
