import type { ReactNode } from 'react';
import type { CheckoutSession } from '@contract/billing/checkout.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { buttonStyle } from '@/ui/button-style.ts';
import { Callout } from '@/ui/callout.tsx';
import { NextSteps } from './next-steps.tsx';

function Outcome({ session }: { session: CheckoutSession | undefined }): ReactNode {
  if (!session) return <p>Thank you for subscribing.</p>;
  if (session.payment_status === 'unpaid') {
    const retry = (
      <a href="/#signup" className={buttonStyle({ variant: 'danger', size: 'sm' })}>
        Finish signing up
      </a>
    );
    return (
      <Callout
        tone="danger"
        title="We have not received your payment"
        action={retry}
        className="text-left text-base!"
      >
        <p>
          No pickup is booked until it arrives. If you have just paid, reload this page in a minute.
        </p>
      </Callout>
    );
  }
  return (
    <p>
      Thank you. You paid{' '}
      <strong className="text-ink-900">{formatMoney(session.amountCents)}</strong>. Your next charge
      is {formatMoney(session.monthlyCents)} on {formatDate(session.nextChargeDate)}.
    </p>
  );
}

/** `session` is undefined when there was none to look up, or the lookup failed. */
export function PaymentResult({ session }: { session: CheckoutSession | undefined }): ReactNode {
  const day = session?.firstPickup
    ? formatDate(session.firstPickup, 'day')
    : 'your chosen start date';
  return (
    <>
      <Outcome session={session} />
      <NextSteps
        steps={[
          'We will contact you within 24 hours.',
          `Your first pickup is on ${day}.`,
          'You will get email confirmations and reminders.',
        ]}
      />
    </>
  );
}
