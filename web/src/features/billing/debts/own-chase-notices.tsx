import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Callout } from '@/ui/callout.tsx';
import { accountPage } from '../pages.ts';
import { useOwnChases } from './api/use-chases.ts';

export function OwnChaseNotices(): ReactNode {
  return useOwnChases().data?.map(
    ({ accountId, overdueCents, suspendsOn, suspendedOn }) =>
      suspendsOn && (
        <Callout
          key={accountId}
          tone={suspendedOn ? 'danger' : 'warning'}
          title={
            suspendedOn ? 'Pickups are suspended' : `Pickups will stop on ${formatDate(suspendsOn)}`
          }
          action={<ButtonLink to={accountPage('customer', accountId)}>See What Is Owed</ButtonLink>}
        >
          {formatMoney(overdueCents)} is overdue.{' '}
          {suspendedOn
            ? 'They start again as soon as it is paid.'
            : 'Pay it before then, and they go on as usual.'}
        </Callout>
      ),
  );
}
