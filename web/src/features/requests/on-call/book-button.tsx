import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import type { IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { RequestButton } from '../request-button.tsx';
import { useOnCallDays } from './api/use-on-call-days.ts';
import { BookDialog } from './book-dialog.tsx';

interface Asking {
  subscriptionId: string;
  today: IslandDate | undefined;
}

function AskOffice(asking: Asking): ReactNode {
  return <RequestButton {...asking} kind="extra" label="Ask for a Pickup" variant="primary" />;
}

function BookOrAsk(asking: Asking): ReactNode {
  const { data: days = [], isPending } = useOnCallDays(asking.subscriptionId);
  if (days.length === 0 && !isPending) return <AskOffice {...asking} />;
  return (
    <DialogButton label="Book a Pickup" variant="primary" disabled={isPending}>
      {(close) => <BookDialog subscriptionId={asking.subscriptionId} days={days} onClose={close} />}
    </DialogButton>
  );
}

interface BookButtonProps {
  subscription: CustomerSubscription;
  today: IslandDate | undefined;
  /** A billing contact, who can agree to the price. Anyone else asks the office. */
  pays: boolean;
}

/** Nothing, unless the property is on call. */
export function BookButton({
  subscription: { id, isOnCall, status },
  today,
  pays,
}: BookButtonProps): ReactNode {
  if (!isOnCall || status !== 'active') return null;
  return pays ? (
    <BookOrAsk subscriptionId={id} today={today} />
  ) : (
    <AskOffice subscriptionId={id} today={today} />
  );
}
