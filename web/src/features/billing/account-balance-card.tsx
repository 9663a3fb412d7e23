import type { Account } from '@contract/accounts/accounts.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Amounts } from '@/ui/amounts.tsx';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Disclosure } from '@/ui/disclosure.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { CreditDialog } from './credits/credit-dialog.tsx';
import { PaymentDialog } from './payments/payment-dialog.tsx';

const FIGURE = 'block font-display text-2xl font-semibold text-sea-900 sm:text-3xl';

function Standing({ account }: { account: Account }): ReactNode {
  const { balanceCents, pastGraceCents, openInvoices } = account;
  if (pastGraceCents > 0) {
    return (
      <span className="font-semibold text-coral-700">{formatMoney(pastGraceCents)} overdue</span>
    );
  }
  if (balanceCents < 0) return 'Pays the next invoices';
  if (balanceCents === 0) return 'Nothing to pay';
  return openInvoices.length > 0 && plural(openInvoices.length, 'open invoice');
}

/** Where an account stands, with what the office most often does about it. */
export function AccountBalanceCard({ account }: { account: Account }): ReactNode {
  const { id, name, balanceCents, openInvoices, nextStatement } = account;
  const writeOff = balanceCents > 0 && (
    <DialogButton label="Write Off" needs="write-offs" variant="quietDanger">
      {(close) => <CreditDialog kind="write-off" account={account} onClose={close} />}
    </DialogButton>
  );
  return (
    <Card title="Balance" actions={writeOff}>
      <Facts className="grid-cols-2">
        <Fact label={balanceCents < 0 ? 'Money on account' : 'Owes'}>
          <span className={FIGURE}>{formatMoney(Math.abs(balanceCents))}</span>
          <Standing account={account} />
        </Fact>
        <Fact label="Next statement">
          <span className={FIGURE}>
            {nextStatement ? formatMoney(nextStatement.totalCents) : 'None'}
          </span>
          {nextStatement && formatDate(nextStatement.date, 'short')}
        </Fact>
      </Facts>
      {nextStatement && (
        <Disclosure summary="What is in the next statement" className="mt-2">
          <Amounts lines={nextStatement.lines} />
        </Disclosure>
      )}
      <div className="mt-4 flex flex-wrap gap-2 empty:hidden">
        <DialogButton label="Record Payment" needs="payments" variant="primary">
          {(close) => (
            <PaymentDialog
              accountId={id}
              payer={name}
              owedCents={balanceCents}
              openInvoices={openInvoices}
              onClose={close}
            />
          )}
        </DialogButton>
        <DialogButton label="Give Credit" needs="payments">
          {(close) => <CreditDialog kind="credit" account={account} onClose={close} />}
        </DialogButton>
      </div>
    </Card>
  );
}
