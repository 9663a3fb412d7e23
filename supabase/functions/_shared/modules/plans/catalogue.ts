import { z } from 'zod';
import { area } from '../../contract/settings/areas.ts';
import { isoDate } from '../../contract/fields.ts';
import { plan } from '../../contract/plans/plans.ts';
import type { Database } from '../../platform/database.ts';

const catalogue = z.object({ today: isoDate, plans: z.array(plan), areas: z.array(area) });
export type Catalogue = z.infer<typeof catalogue>;

/** What the office may choose from: every plan and area, also those no longer offered. */
export function readCatalogue(db: Database): Promise<Catalogue> {
  return db.call('get_catalogue', {}, catalogue);
}
