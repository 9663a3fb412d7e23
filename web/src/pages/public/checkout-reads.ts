import { checkoutSessionRead } from '@/features/billing/checkout/api/use-checkout-session.ts';
import type { AreaReads } from '@/lib/read-ahead/area-reads.ts';
import { LAYOUT_READS } from './layout-reads.ts';

export const READS: AreaReads = {
  at({ pathname, searchParams }) {
    const sessionId = pathname === '/checkout/success' && searchParams.get('session_id');
    return [sessionId ? checkoutSessionRead(sessionId) : false, ...LAYOUT_READS];
  },
};
