import { getSite } from '@contract/site/site.ts';
import { daysRead } from '@/features/driver/api/use-sync.ts';
import type { AreaReads } from '@/lib/read-ahead/area-reads.ts';
import { staffSession } from '@/lib/session.ts';
import { publicRead } from '@/lib/use-public-read.ts';

export const READS: AreaReads = {
  at({ pathname }) {
    const driver = staffSession.person();
    const showsSite = !driver || pathname === '/driver/map';
    return [driver !== null && daysRead(driver.id), showsSite && publicRead(getSite.path)];
  },
};
