import type { ReactNode } from 'react';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Callout } from '@/ui/callout.tsx';
import { useStorms } from '../api/use-storms.ts';

/** A storm has no end until someone gives one, so the dashboard keeps it in sight. */
export function StormCallout(): ReactNode {
  const { data: storms = [] } = useStorms();
  const closed = storms.flatMap(({ areas }) => areas.filter(({ reopensOn }) => !reopensOn));
  if (closed.length === 0) return null;
  return (
    <Callout
      tone="warning"
      title="Storm mode is on"
      action={<ButtonLink to="/admin/storm">Reopen Areas</ButtonLink>}
    >
      No pickups in {closed.map(({ name }) => name).join(', ')}.
    </Callout>
  );
}
