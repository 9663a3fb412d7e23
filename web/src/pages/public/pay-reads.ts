import { getAmountToPay } from '@contract/billing/pay-now.ts';
import type { AreaReads } from '@/lib/read-ahead/area-reads.ts';
import { readIfValid } from '@/lib/read-of.ts';
import { LAYOUT_READS } from './layout-reads.ts';

export const READS: AreaReads = {
  at({ pathname }) {
    const token = pathname.split('/')[2];
    return [readIfValid(getAmountToPay, { params: { token } }), ...LAYOUT_READS];
  },
};
