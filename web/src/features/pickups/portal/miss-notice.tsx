import { formatDate } from '@domain/format-date.ts';
import { daysBetween, type IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Callout } from '@/ui/callout.tsx';
import { useOwnPickups } from '../api/use-own-pickups.ts';
import { describePickup } from '../describe-pickup.ts';

const NEWS_FOR_DAYS = 7;

/** The driver could not collect the last pickup. Today's is told on the Next Pickup card. */
export function MissNotice({
  subscriptionId,
  today,
}: {
  subscriptionId: string;
  today: IslandDate;
}): ReactNode {
  const last = useOwnPickups(subscriptionId).data?.findLast(
    ({ recordedAt }) => recordedAt !== null,
  );
  if (last?.status !== 'missed' || last.date === today) return null;
  if (daysBetween(last.date, today) > NEWS_FOR_DAYS) return null;
  return (
    <Callout
      tone="warning"
      title={`Not collected on ${formatDate(last.date, 'day')}`}
      action={
        <ButtonLink to={`/customer/pickups?subscriptionId=${subscriptionId}`}>
          See What Happened
        </ButtonLink>
      }
    >
      {describePickup(last)}
    </Callout>
  );
}
