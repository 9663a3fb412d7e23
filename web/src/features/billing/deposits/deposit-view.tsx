import type { Deposit } from '@contract/billing/deposits.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { useMay } from '@/lib/use-may.ts';
import { Card } from '@/ui/card.tsx';
import { Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { Stat } from '@/ui/stat.tsx';
import { CheckForm } from './check-form.tsx';
import { DepositActions } from './deposit-actions.tsx';
import { DepositPayments } from './deposit-payments.tsx';
import { HeldCashCard } from './held-cash-card.tsx';

function AgainstSlip({ slipCents, totalCents }: Deposit): ReactNode {
  if (slipCents === null) return <Stat label="Slip" value="None" note="No total was given" />;
  const left = slipCents - totalCents;
  const note = `The slip says ${formatMoney(slipCents)}`;
  if (left === 0) return <Stat label="Slip" value="Agrees" note={note} />;
  const label = left > 0 ? 'Still to enter' : 'More than the slip';
  return <Stat label={label} value={formatMoney(Math.abs(left))} note={note} />;
}

export function DepositView({
  deposit,
  businessName,
}: {
  deposit: Deposit;
  businessName?: string;
}): ReactNode {
  const { id, number, receivedOn, count, totalCents, isFinished } = deposit;
  const mayEnter = useMay()('payments');
  return (
    <>
      <p className="hidden font-semibold print:block">{businessName}</p>
      <PageTitle
        title={`Deposit ${number}`}
        description={`Received ${formatDate(receivedOn)} · ${isFinished ? 'Finished' : 'Open'}`}
        actions={<DepositActions deposit={deposit} />}
      />
      <Stack>
        <div className="grid grid-cols-2 gap-3 print:hidden">
          <Stat label="Entered" value={formatMoney(totalCents)} note={plural(count, 'payment')} />
          <AgainstSlip {...deposit} />
        </div>
        {mayEnter && !isFinished && (
          <>
            <Card
              title="Next Check"
              description="Enter moves on to the next field, and after the last one records the check."
              className="print:hidden"
            >
              <CheckForm key={id} depositId={id} />
            </Card>
            <HeldCashCard depositId={id} />
          </>
        )}
        <Card title="Payments" className="print:border-0 print:p-0">
          <DepositPayments deposit={deposit} />
        </Card>
      </Stack>
    </>
  );
}
