import type { Billing } from '@contract/billing/billing.ts';
import type { Charge } from '@contract/billing/charges.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { Card } from '@/ui/card.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { useWaiveCharge } from './api/use-waive-charge.ts';
import { ChargeDialog } from './charge-dialog.tsx';

const PAGE_SIZE = 6;

function standing(
  { isWaived, waitingCents, amountCents }: Charge,
  hasNextInvoice: boolean,
): string {
  if (waitingCents === 0) return isWaived ? 'Waived' : 'Billed or settled';
  if (!hasNextInvoice)
    return `${formatMoney(Math.abs(waitingCents))} ${waitingCents < 0 ? 'in credit' : 'not billed yet'}`;
  if (isWaived) return 'Waived, undone on the next invoice';
  return waitingCents === amountCents
    ? 'Waits for the next invoice'
    : `${formatMoney(waitingCents)} waits for the next invoice`;
}

function WaiveButton({
  charge,
  hasNextInvoice,
}: {
  charge: Charge;
  hasNextInvoice: boolean;
}): ReactNode {
  const label = charge.kind === 'credit' ? 'Take Back' : 'Waive';
  return (
    <ConfirmButton
      label={label}
      title={`${label} ${formatMoney(Math.abs(charge.amountCents))}?`}
      variant="quiet"
      action={useWaiveCharge(charge.id)}
    >
      “{charge.description}” will no longer count. If an invoice already carries it,{' '}
      {hasNextInvoice
        ? 'the next invoice undoes it.'
        : 'the amount waits for a next invoice, or under Billing once service has ended.'}
    </ConfirmButton>
  );
}

export function ChargesCard({
  viewer,
  billing,
}: {
  viewer: Viewer;
  billing: UseQueryResult<Billing>;
}): ReactNode {
  const [offset, setOffset] = useState(0);
  const { data } = billing;
  if (viewer === 'customer' && !data?.charges.length) return null;

  const add = viewer === 'office' && data && (
    <DialogButton label="Add" aria-label="Add a charge or credit">
      {(close) => <ChargeDialog billing={data} onClose={close} />}
    </DialogButton>
  );
  return (
    <Card title="Charges and Credits" actions={add}>
      <Loaded query={billing}>
        {({ charges, nextCharge }) => (
          <>
            {charges.length === 0 && (
              <p className="text-sm text-ink-600">No extras, credits or late fees.</p>
            )}
            <Rows>
              {charges.slice(offset, offset + PAGE_SIZE).map((charge) => (
                <Row
                  key={charge.id}
                  title={charge.description}
                  detail={`${formatDate(charge.date, 'short')} · ${standing(charge, nextCharge !== null)}`}
                >
                  {viewer === 'office' && !charge.isWaived && (
                    <WaiveButton charge={charge} hasNextInvoice={nextCharge !== null} />
                  )}
                  <span className={charge.isWaived ? 'text-ink-600 line-through' : 'font-semibold'}>
                    {formatMoney(charge.amountCents)}
                  </span>
                </Row>
              ))}
            </Rows>
            <Pager
              label="Pages of charges"
              offset={offset}
              limit={PAGE_SIZE}
              total={charges.length}
              onChange={setOffset}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
