import { waiveCharge, type Charge } from '@contract/billing/charges.ts';
import type { Invoice } from '@contract/billing/invoices.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import type { Viewer } from '@/lib/viewer.ts';
import { ChangeButton } from '@/ui/change-button.tsx';
import { Row } from '@/ui/rows.tsx';

function standing(
  { isWaived, isHeld, waitingCents, amountCents }: Charge,
  hasNextInvoice: boolean,
): string {
  if (waitingCents === 0) return isWaived ? 'Waived' : 'Billed or settled';
  if (isHeld) return 'Not collected, so not billed yet';
  if (!hasNextInvoice)
    return `${formatMoney(Math.abs(waitingCents))} ${waitingCents < 0 ? 'in credit' : 'not billed yet'}`;
  if (isWaived) return 'Waived, undone on the next invoice';
  return waitingCents === amountCents
    ? 'Waits for the next invoice'
    : `${formatMoney(waitingCents)} waits for the next invoice`;
}

export function WaiveButton({ charge }: { charge: Invoice['waivable'][number] }): ReactNode {
  const isCredit = charge.kind === 'credit';
  const label = isCredit ? 'Take Back' : 'Waive';
  return (
    <ChangeButton
      label={label}
      needs="payments"
      title={`${label} ${formatMoney(Math.abs(charge.amountCents))}?`}
      variant="quiet"
      done={{ title: isCredit ? 'Taken Back' : 'Waived' }}
      change={changeOf(waiveCharge, { params: { id: charge.id } })}
    >
      <p className="wrap-anywhere">“{charge.description}” will no longer count.</p>
    </ChangeButton>
  );
}

interface ChargeRowProps {
  viewer: Viewer;
  charge: Charge;
  hasNextInvoice: boolean;
  /** The property, where several are listed. */
  address?: string;
}

export function ChargeRow({ viewer, charge, hasNextInvoice, address }: ChargeRowProps): ReactNode {
  const details = [formatDate(charge.date, 'short'), address, standing(charge, hasNextInvoice)];
  return (
    <Row title={charge.description} detail={details.filter(Boolean).join(' · ')}>
      {viewer === 'office' && !charge.isWaived && <WaiveButton charge={charge} />}
      <span className={charge.isWaived ? 'text-ink-600 line-through' : 'font-semibold'}>
        {formatMoney(charge.amountCents)}
      </span>
    </Row>
  );
}
