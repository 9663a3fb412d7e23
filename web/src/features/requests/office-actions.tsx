import type { OfficeRequest, RequestStatus } from '@contract/requests/requests.ts';
import type { IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { AnswerDialog } from './answer-dialog.tsx';
import { useCompleteRequest } from './api/use-complete-request.ts';
import { CloseDialog } from './close-dialog.tsx';

const ACTIONS: Partial<Record<RequestStatus, { answer: string; close: string; isDue: boolean }>> = {
  open: { answer: 'Answer', close: 'Close Request', isDue: true },
  offered: { answer: 'Change Offer', close: 'Close Request', isDue: false },
  lapsed: { answer: 'Offer Another Day', close: 'Close Request', isDue: true },
  booked: { answer: 'Change Day', close: 'Cancel Pickup', isDue: false },
  uncollected: { answer: 'Book Another Day', close: 'Cancel Pickup', isDue: true },
};

export function OfficeActions({
  request,
  today,
}: {
  request: OfficeRequest;
  today: IslandDate | undefined;
}): ReactNode {
  const complete = useCompleteRequest(request.id);
  const actions = ACTIONS[request.status];
  if (!actions) return null;
  const hasDayCome = today && request.pickupDate && request.pickupDate <= today;
  const isInquiry = request.kind === 'commercial';

  return (
    <div className="flex flex-wrap gap-2">
      {!isInquiry && (
        <DialogButton label={actions.answer} variant={actions.isDue ? 'primary' : 'secondary'}>
          {(close) => <AnswerDialog request={request} today={today} onClose={close} />}
        </DialogButton>
      )}
      {request.status === 'uncollected' && hasDayCome && (
        <Button
          variant="secondary"
          size="sm"
          busy={complete.isPending}
          onClick={() => complete.mutate()}
        >
          Mark Done
        </Button>
      )}
      <DialogButton
        label={isInquiry ? 'Reply' : actions.close}
        variant={isInquiry ? 'primary' : 'quiet'}
      >
        {(close) => <CloseDialog request={request} onClose={close} />}
      </DialogButton>
    </div>
  );
}
