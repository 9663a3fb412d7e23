import type { OwnAccount } from '@contract/accounts/accounts.ts';
import { formatDate, formatInstant } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { SURFACE } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { PayNowDialog } from '../pay-now/pay-now-dialog.tsx';
import { payTokenOf } from '../pay-now/pay-token.ts';

function Standing({ account }: { account: OwnAccount }): ReactNode {
  const { balanceCents, pastGraceCents, openInvoices, nextCardChargeAt, properties } = account;
  if (balanceCents < 0) return 'On account. It pays your next statement.';
  if (balanceCents === 0) return 'Nothing to pay';
  const [dueDate, ...later] = [...new Set(openInvoices.map((each) => each.dueDate))].sort();
  return (
    <>
      {pastGraceCents > 0 ? (
        <strong className="font-semibold text-coral-700">
          {formatMoney(pastGraceCents)} overdue
        </strong>
      ) : (
        dueDate && `${later.length > 0 ? 'First part due' : 'Due'} ${formatDate(dueDate)}`
      )}
      {properties.length > 1 && ', for the whole account'}
      {nextCardChargeAt && (
        <span className="block">
          {account.isCardHeld
            ? 'Your saved card is not charged until the storm is over.'
            : `Your saved card is next tried on ${formatInstant(nextCardChargeAt, 'long')}.`}
        </span>
      )}
    </>
  );
}

interface BalanceCardProps {
  account: UseQueryResult<OwnAccount>;
  /** Beside Pay Now. */
  children?: ReactNode;
}

export function BalanceCard({ account, children }: BalanceCardProps): ReactNode {
  const titleId = useId();
  const { data } = account;
  const token = data?.payUrl && data.balanceCents > 0 && payTokenOf(data.payUrl);
  return (
    <section aria-labelledby={titleId} className={`${SURFACE} flex flex-col p-4 sm:p-5`}>
      <h2 id={titleId} className="mb-1 text-sm font-semibold text-sea-800">
        Your Balance
      </h2>
      <Loaded query={account} skeleton={<Skeleton className="h-16 w-1/2" />}>
        {(loaded) => (
          <>
            <p className="font-display text-2xl font-semibold text-sea-900 sm:text-3xl">
              {formatMoney(Math.abs(loaded.balanceCents))}
            </p>
            <p className="mt-1.5 text-[0.9375rem] text-ink-700">
              <Standing account={loaded} />
            </p>
          </>
        )}
      </Loaded>
      <div className="mt-auto flex flex-wrap gap-2 pt-4 empty:hidden">
        {data && token && (
          <DialogButton label="Pay Now" variant="primary">
            {(close) => <PayNowDialog account={data} token={token} onClose={close} />}
          </DialogButton>
        )}
        {children}
      </div>
    </section>
  );
}
