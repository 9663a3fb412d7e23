import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useCheckoutSession } from '@/features/billing/checkout/api/use-checkout-session.ts';
import { PaymentResult } from '@/features/billing/checkout/payment-result.tsx';
import { SignupReceived } from '@/features/billing/checkout/signup-received.tsx';
import { forgetDraft } from '@/features/billing/signup/draft.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { PortalFrame } from './portal-frame.tsx';

function Payment({ sessionId }: { sessionId: string }): ReactNode {
  const session = useCheckoutSession(sessionId);
  const isPaid = session.data?.payment_status === 'paid';
  useEffect(() => {
    if (isPaid) forgetDraft();
  }, [isPaid]);

  return (
    <Loaded query={session}>
      {(loaded) => <PaymentResult session={loaded} formUrl="/customer/add-property" isAdded />}
    </Loaded>
  );
}

/** Where Add a Property ends: back from Stripe or, when the business takes no cards, at once. */
export function PropertyAddedPage(): ReactNode {
  const sessionId = useSearchParams()[0].get('session_id');
  return (
    <PortalFrame>
      <div className="max-w-xl space-y-5 text-lg text-ink-700">
        <PageTitle title="Your New Property" />
        {sessionId ? <Payment sessionId={sessionId} /> : <SignupReceived />}
        <ButtonLink to="/customer/dashboard" variant="primary" size="md">
          See Your Properties
        </ButtonLink>
      </div>
    </PortalFrame>
  );
}
