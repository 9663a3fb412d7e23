import type { CustomerRequest } from '@contract/requests/requests.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { REQUEST_NAMES } from '@domain/request-kinds.ts';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { useAcceptOffer } from './api/use-accept-offer.ts';
import { RequestItem } from './request-item.tsx';
import { RequestSummary } from './request-summary.tsx';
import { StatusBadge } from './status-badge.tsx';
import { WithdrawButton } from './withdraw-button.tsx';

export function OwnRequest({ request }: { request: CustomerRequest }): ReactNode {
  const { id, kind, status, pickupDate, priceCents, hidesPrice, canWithdraw } = request;
  const accept = useAcceptOffer(id);
  const offer =
    status === 'offered' && pickupDate && priceCents ? { date: pickupDate, priceCents } : null;

  return (
    <RequestItem
      title={REQUEST_NAMES[kind]}
      badge={<StatusBadge status={status} reader={hidesPrice ? 'site' : 'customer'} />}
    >
      <RequestSummary request={request} />
      {offer && (
        <p className="text-sm text-ink-600">
          Accept by noon on {formatDate(offer.date, 'day')}. The price goes on your next invoice.
        </p>
      )}
      {hidesPrice && status === 'offered' && (
        <p className="text-sm text-ink-600">
          We have sent a day and a price to whoever pays for this property. It is booked once they
          accept.
        </p>
      )}
      {status === 'lapsed' && (
        <p className="text-sm text-ink-600">That offer ran out. We will send you another day.</p>
      )}
      {status === 'uncollected' && (
        <p className="text-sm text-ink-600">
          That day has not worked out. We will be in touch about another.
        </p>
      )}
      {canWithdraw && (
        <div className="flex flex-wrap gap-2">
          {offer && (
            <Button size="sm" busy={accept.isPending} onClick={() => accept.mutate(offer)}>
              Accept for {formatMoney(offer.priceCents)}
            </Button>
          )}
          <WithdrawButton request={request} />
        </div>
      )}
    </RequestItem>
  );
}
