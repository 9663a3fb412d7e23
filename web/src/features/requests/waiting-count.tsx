import type { ReactNode } from 'react';
import { useMay } from '@/lib/use-may.ts';
import { useRequests } from './api/use-requests.ts';

function Count(): ReactNode {
  const waiting = useRequests({ view: 'waiting', limit: 1 }).data?.total;
  if (!waiting) return null;
  return (
    <span className="ml-auto min-w-6 rounded-full bg-sun-300 px-1.5 text-center text-xs leading-6 font-bold text-sea-900 tabular-nums">
      {waiting} <span className="sr-only">to answer</span>
    </span>
  );
}

/** For the admin menu. */
export function WaitingCount(): ReactNode {
  return useMay()('requests') && <Count />;
}
