import type { RouteStop } from '@contract/routes/routes.ts';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge.tsx';

/** Shows when a customer gets fewer days than they pay for. */
export function ShortfallBadge({
  stop: { pickupDays, pickupsPerWeek },
}: {
  stop: RouteStop;
}): ReactNode {
  if (pickupDays.length >= pickupsPerWeek) return null;
  return <Badge tone="red">Pays for {pickupsPerWeek} a week</Badge>;
}
