import {
  deductCredit,
  invoiceCharges,
  settleCharge,
  type BillingAlerts,
} from '@contract/billing/charges.ts';
import { OFFICE_PAYMENT_METHODS } from '@contract/billing/entries.ts';
import { invoiceJobCharges } from '@contract/billing/one-off-jobs.ts';
import { NO_SUBSCRIPTION } from '@domain/billing/terms.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { ChangeButton } from '@/ui/change-button.tsx';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { MethodField } from '../payments/method-field.tsx';

type Stranded = BillingAlerts['strandedCharges'][number];

const settlement = z.object({ method: z.enum(OFFICE_PAYMENT_METHODS) });

function SettleDialog({ charge, onClose }: { charge: Stranded; onClose: () => void }): ReactNode {
  const isOwed = charge.waitingCents > 0;
  return (
    <ChangeFormDialog
      title="Mark this as settled?"
      confirmLabel="Mark Settled"
      showsBills={false}
      done={{ title: 'Marked as Settled' }}
      form={useZodForm(settlement, { method: 'cash' })}
      toChange={(body) => changeOf(settleCharge, { params: { id: charge.id }, body })}
      onClose={onClose}
    >
      {(field) => (
        <>
          <p>
            Do so once you have {isOwed ? 'collected' : 'paid out'} the{' '}
            {formatMoney(Math.abs(charge.waitingCents))} yourself.
            {!isOwed &&
              charge.balanceCents > 0 &&
              ' They have unpaid invoices: collect those first.'}
          </p>
          <MethodField {...field('method')} />
        </>
      )}
    </ChangeFormDialog>
  );
}

/** The ways to deal with a charge or credit that no statement is going to carry. */
export function StrandedActions({ charge }: { charge: Stranded }): ReactNode {
  return (
    <>
      {charge.waitingCents > 0 && (
        <ChangeButton
          label="Invoice Now"
          needs="payments"
          title="Issue an invoice now?"
          showsBills={false}
          done={{ title: 'Invoice Issued' }}
          change={
            charge.subscriptionId === NO_SUBSCRIPTION
              ? changeOf(invoiceJobCharges, { params: { id: charge.accountId } })
              : changeOf(invoiceCharges, { params: { id: charge.subscriptionId } })
          }
        >
          <p className="wrap-anywhere">
            All that waits for {charge.name} goes on an invoice of its own.
          </p>
        </ChangeButton>
      )}
      {charge.canDeduct && (
        <ChangeButton
          label="Deduct"
          needs="payments"
          title="Take this off what they owe?"
          showsBills={false}
          done={{ title: 'Credit Deducted' }}
          change={changeOf(deductCredit, { params: { id: charge.id } })}
        />
      )}
      <DialogButton label="Mark Settled" needs={charge.waitingCents < 0 ? 'refunds' : 'payments'}>
        {(close) => <SettleDialog charge={charge} onClose={close} />}
      </DialogButton>
    </>
  );
}
