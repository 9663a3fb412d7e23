import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import { NOTICE_DAYS } from '@domain/deadlines.ts';
import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { Badge } from '@/ui/badge.tsx';
import { Card } from '@/ui/card.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useBilling } from './api/use-billing.ts';
import { useWithdrawNotice } from './api/use-withdraw-notice.ts';
import { isRunning } from './is-running.ts';
import { NoticeDialog } from './notice-dialog.tsx';
import { NoticeTerms } from './notice-terms.tsx';

function StandingNotice({ viewer, id }: { viewer: Viewer; id: string }): ReactNode {
  const withdraw = useWithdrawNotice(viewer, id);
  return (
    <>
      <Loaded query={useBilling(viewer, id)}>
        {({ endDate, nextCharge }) =>
          endDate && <NoticeTerms endDate={endDate} charge={nextCharge} />
        }
      </Loaded>
      <ConfirmButton
        label="Withdraw Notice"
        title="Withdraw the notice?"
        className="mt-3"
        action={withdraw}
      >
        Service and monthly billing carry on. If only part of a month was billed because of the
        notice, the rest of it is billed now.
      </ConfirmButton>
    </>
  );
}

export function NoticeCard({
  viewer,
  subscription,
}: {
  viewer: Viewer;
  subscription: CustomerSubscription;
}): ReactNode {
  const { id, endDate } = subscription;
  if (!isRunning(subscription)) return null;

  return (
    <Card
      title="Ending Service"
      description={`Service ends ${NOTICE_DAYS} days after written notice.`}
      actions={endDate && <Badge tone="yellow">Notice given</Badge>}
    >
      {endDate ? (
        <StandingNotice viewer={viewer} id={id} />
      ) : (
        <DialogButton label={viewer === 'office' ? 'Record Notice' : 'Give Notice'}>
          {(close) => <NoticeDialog viewer={viewer} subscriptionId={id} onClose={close} />}
        </DialogButton>
      )}
    </Card>
  );
}
