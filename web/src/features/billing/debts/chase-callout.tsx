import type { Chase } from '@contract/billing/debts.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Callout } from '@/ui/callout.tsx';
import { ChaseActions } from './chase-actions.tsx';
import { describeChase } from './describe-chase.ts';

export function ChaseCallout({ chase }: { chase: Chase | undefined }): ReactNode {
  const standing = chase && describeChase(chase);
  if (!standing) return null;
  return (
    <Callout
      tone={chase.suspendedOn ? 'danger' : 'warning'}
      title={standing.label}
      className="mb-4"
      action={<ChaseActions accountId={chase.accountId} chase={chase} />}
    >
      The account is asked for {formatMoney(chase.overdueCents)}.{' '}
      {chase.suspendedOn
        ? 'Its stops are off the route until that is paid.'
        : 'Paying that takes it off the reminder ladder.'}
    </Callout>
  );
}
