import { listRequests } from '@contract/requests/requests.ts';
import { getSite } from '@contract/site/site.ts';
import { presentRoleRead } from '@/features/sessions/staff/api/use-present-role.ts';
import { findPage, type AreaReads } from '@/lib/read-ahead/area-reads.ts';
import { readOf } from '@/lib/read-of.ts';
import type { Read } from '@/lib/read.ts';
import { staffSession } from '@/lib/session.ts';
import { publicRead } from '@/lib/use-public-read.ts';
import { BUSINESS_READS } from './reads/business-reads.ts';
import { CUSTOMER_READS } from './reads/customer-reads.ts';
import { MONEY_READS } from './reads/money-reads.ts';
import { SERVICE_READS } from './reads/service-reads.ts';

const PAGES = { ...BUSINESS_READS, ...CUSTOMER_READS, ...MONEY_READS, ...SERVICE_READS };

export const READS: Required<AreaReads> = {
  session: staffSession,
  at(address) {
    const site = publicRead(getSite.path);
    const user = staffSession.person();
    const page = findPage('/admin', PAGES, address);
    if (!page || !user || user.role === 'driver') return [site];

    const granted: string[] = ['visitor', ...user.permissions];
    const isAllowed = ({ access = 'visitor' }: Read): boolean => granted.includes(access);
    const { id = '', month = '' } = page.params;
    const asked = (name: string): string | undefined => address.searchParams.get(name) ?? undefined;
    return [
      ...page.entry({ id, month, asked, search: address.searchParams }),
      readOf(listRequests, { query: { view: 'waiting', limit: 1 } }),
      presentRoleRead(address.pathname),
      site,
    ].filter((read) => read && isAllowed(read));
  },
};
