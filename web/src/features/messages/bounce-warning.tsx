import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { plural } from '@/lib/plural.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Callout } from '@/ui/callout.tsx';
import { useBounces } from './api/use-ways.ts';

const NAMED = 8;

/** For the dashboard. */
export function BounceWarning(): ReactNode {
  const bounces = useBounces().data ?? [];
  if (bounces.length === 0) return null;
  return (
    <Callout
      tone="warning"
      title={`${plural(bounces.length, 'email address takes', 'email addresses take')} no mail`}
    >
      <ul className="mt-1 space-y-1.5">
        {bounces.slice(0, NAMED).map(({ email, name, accountId }) => (
          <li key={email}>
            <Link to={`/admin/accounts/${accountId}`} className={LINK_STYLE}>
              {name}
            </Link>
            , {email}
          </li>
        ))}
        {bounces.length > NAMED && <li>and {bounces.length - NAMED} more.</li>}
      </ul>
    </Callout>
  );
}
