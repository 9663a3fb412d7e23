import type { ReactNode } from 'react';
import type { CheckoutSession } from '@contract/billing/checkout.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { buttonStyle } from '@/ui/button-style.ts';
import { Callout } from '@/ui/callout.tsx';
import { NextSteps } from './next-steps.tsx';

const NOTICE = 'text-left text-base!';

interface PaymentResultProps {
  /** Undefined when there was none to look up, or the lookup failed. */
  session: CheckoutSession | undefined;
  formUrl: string;
  /** It joins an account, whose next statement holds more than this property. */
  isAdded?: boolean;
}

export function PaymentResult({ session, formUrl, isAdded }: PaymentResultProps): ReactNode {
  if (session?.payment_status === 'unpaid') {
    const retry = (
      <a href={formUrl} className={buttonStyle({ variant: 'danger', size: 'sm' })}>
        Finish signing up
      </a>
    );
    return (
      <Callout
        tone="danger"
        title="We have not received your payment"
        action={retry}
        className={NOTICE}
      >
        <p>
          No pickup is booked until it arrives. If you have just paid, reload this page in a minute.
        </p>
      </Callout>
    );
  }
  if (session?.isRefunded) {
    return (
      <Callout
        tone="warning"
        title="You already have a subscription at this address"
        className={NOTICE}
      >
        <p>
          {session.amountCents > 0
            ? `So we are refunding your ${formatMoney(session.amountCents)}, which can take up to ten business days to reach your card.`
            : 'Nothing was charged.'}{' '}
          Your present service carries on as it was.
        </p>
      </Callout>
    );
  }

  const isOnCall = session?.pickupPriceCents !== undefined && !session.firstPickup;
  const day = session?.firstPickup
    ? formatDate(session.firstPickup, 'day')
    : 'your chosen start date';
  return (
    <>
      {session?.monthlyCents === 0 ? (
        <p>
          Thank you. Your card is saved, and is charged on the 1st for the pickups that you have
          booked.
        </p>
      ) : session ? (
        <p>
          Thank you. You paid{' '}
          <strong className="text-ink-900">{formatMoney(session.amountCents)}</strong>
          {Boolean(session.credit?.todayCents) && ', after the credit for your code'}.{' '}
          {isAdded
            ? `It adds ${formatMoney(session.monthlyCents)} a month to your statements from`
            : `Your next charge is ${formatMoney(session.monthlyCents)} on`}{' '}
          {formatDate(session.nextChargeDate)}.
        </p>
      ) : (
        <p>Thank you for subscribing.</p>
      )}
      {session?.credit && session.credit.laterCents > 0 && (
        <p>
          Your code leaves {formatMoney(session.credit.laterCents)} of credit, which comes off your
          next statements.
        </p>
      )}
      <NextSteps
        steps={[
          isOnCall
            ? 'Book each pickup in the customer portal, or call us.'
            : `Your first pickup is on ${day}.`,
          'You will get email confirmations and reminders.',
        ]}
      />
    </>
  );
}
