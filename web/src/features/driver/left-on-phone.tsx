import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Callout } from '@/ui/callout.tsx';
import { readUnsent } from './phone/kept-taps.ts';

/** On the login page: names the drivers whose taps are still unsent on this phone. */
export function LeftOnPhone(): ReactNode {
  const { data: unsent = [] } = useQuery({ queryKey: ['driver-unsent'], queryFn: readUnsent });
  if (unsent.length === 0) return null;
  const names = [...new Set(unsent.map(({ driver }) => driver.name))].join(' and ');

  return (
    <Callout tone="warning" title={`${plural(unsent.length, 'tap')} not sent yet`} className="mb-4">
      Nothing is lost. This phone sends the rest once {names} has logged in here.
    </Callout>
  );
}
