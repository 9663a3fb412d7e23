import { withdrawNotice, withdrawOwnNotice } from '@contract/billing/notice.ts';
import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import { NOTICE_DAYS } from '@domain/deadlines.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import type { Viewer } from '@/lib/viewer.ts';
import { Badge } from '@/ui/badge.tsx';
import { Card } from '@/ui/card.tsx';
import { ChangeButton } from '@/ui/change-button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useBilling } from './api/use-billing.ts';
import { isRunning } from './is-running.ts';
import { GiveNoticeDialog, RecordNoticeDialog } from './notice-dialogs.tsx';

function StandingNotice({ viewer, id }: { viewer: Viewer; id: string }): ReactNode {
  return (
    <>
      <Loaded query={useBilling(viewer, id)}>
        {({ endDate, nextCharge }) =>
          endDate && (
            <Facts className="rounded-xl bg-sand-100 p-4">
              <Fact label="Last day of service">{formatDate(endDate)}</Fact>
              <Fact label="Next charge">
                {nextCharge
                  ? `${formatMoney(nextCharge.totalCents)} on ${formatDate(nextCharge.date)}`
                  : 'Nothing more will be billed'}
              </Fact>
            </Facts>
          )
        }
      </Loaded>
      <ChangeButton
        label="Withdraw Notice"
        needs="customers"
        title="Withdraw the notice?"
        className="mt-3"
        done={{ title: 'Notice Withdrawn', description: 'Service carries on as before.' }}
        change={
          viewer === 'office'
            ? changeOf(withdrawNotice, { params: { id } })
            : changeOf(withdrawOwnNotice, { query: { subscriptionId: id } })
        }
      />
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
  const NoticeDialog = viewer === 'office' ? RecordNoticeDialog : GiveNoticeDialog;

  return (
    <Card
      title="Ending Service"
      description={`Service ends ${NOTICE_DAYS} days after written notice.`}
      actions={endDate && <Badge tone="yellow">Notice given</Badge>}
    >
      {endDate ? (
        <StandingNotice viewer={viewer} id={id} />
      ) : (
        <DialogButton
          label={viewer === 'office' ? 'Record Notice' : 'Give Notice'}
          needs="customers"
        >
          {(close) => <NoticeDialog subscriptionId={id} onClose={close} />}
        </DialogButton>
      )}
    </Card>
  );
}
