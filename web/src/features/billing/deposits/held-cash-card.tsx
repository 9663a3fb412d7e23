import { confirmCash, type HeldCash } from '@contract/billing/deposits.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney, totalOf } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { typedHundredths } from '@/lib/typed-fields.ts';
import { Card } from '@/ui/card.tsx';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { AmountField, typedAmount } from '../amount-field.tsx';
import { useDismissCash } from './api/use-dismiss-cash.ts';
import { useHeldCash } from './api/use-held-cash.ts';

const handedIn = z.object({ amountCents: typedAmount });

interface CashProps {
  cash: HeldCash;
  /** The deposit that confirmed cash joins. */
  depositId?: string;
}

function ConfirmCashDialog({
  cash,
  depositId,
  onClose,
}: CashProps & { onClose: () => void }): ReactNode {
  return (
    <ChangeFormDialog
      title={`Has ${cash.driverName} handed it in?`}
      confirmLabel="Confirm Cash"
      showsBills={false}
      done={{ title: 'Cash Recorded' }}
      form={useZodForm(handedIn, { amountCents: typedHundredths(cash.amountCents) })}
      toChange={(body) =>
        changeOf(confirmCash, { params: { id: cash.id }, body: { ...body, depositId } })
      }
      onClose={onClose}
    >
      {(field) => (
        <AmountField
          hint={`It counts as paid by ${cash.name} on ${formatDate(cash.takenOn)}${depositId ? ', and joins this deposit' : ''}.`}
          {...field('amountCents')}
        />
      )}
    </ChangeFormDialog>
  );
}

function CashRow({ cash, depositId }: CashProps): ReactNode {
  const dismiss = useDismissCash(cash.id);
  return (
    <Row
      title={cash.name}
      detail={`${cash.address} · ${cash.driverName}, ${formatDate(cash.takenOn, 'shortDay')}`}
    >
      <span className="font-semibold">{formatMoney(cash.amountCents)}</span>
      <DialogButton label="Handed In">
        {(close) => <ConfirmCashDialog cash={cash} depositId={depositId} onClose={close} />}
      </DialogButton>
      <ConfirmButton
        label="Dismiss"
        variant="quiet"
        title="Was it entered by mistake?"
        action={dismiss}
        danger
      >
        No payment is recorded for {cash.name}.
      </ConfirmButton>
    </Row>
  );
}

/** Shown only while a driver holds some. */
export function HeldCashCard({ depositId }: Pick<CashProps, 'depositId'>): ReactNode {
  return (
    <Loaded query={useHeldCash()} skeleton={<span />}>
      {(held) =>
        held.length > 0 && (
          <Card
            title="Cash with Drivers"
            description={`${formatMoney(totalOf(held))} is still to be handed in.`}
            className="print:hidden"
          >
            <Rows>
              {held.map((cash) => (
                <CashRow key={cash.id} cash={cash} depositId={depositId} />
              ))}
            </Rows>
          </Card>
        )
      }
    </Loaded>
  );
}
