import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import onOurWay from '@/assets/on-our-way.svg';
import waiting from '@/assets/waiting.svg';
import { useCheckoutSession } from '@/features/billing/checkout/api/use-checkout-session.ts';
import { PaymentResult } from '@/features/billing/checkout/payment-result.tsx';
import { forgetDraft } from '@/features/billing/signup/draft.ts';
import { PageMeta } from '@/features/site/page-meta.tsx';
import { ShortPage } from '@/ui/short-page.tsx';
import { Spinner } from '@/ui/spinner.tsx';
import { HomeLink } from './home-link.tsx';

export function CheckoutSuccessPage(): ReactNode {
  const [search] = useSearchParams();
  const { data: session, isLoading } = useCheckoutSession(search.get('session_id'));
  const paid = session?.payment_status === 'paid';
  const isBooked = !session || (paid && !session.isRefunded);
  useEffect(() => {
    if (paid) forgetDraft();
  }, [paid]);

  return (
    <>
      <PageMeta
        title="Your Payment"
        description="The result of your payment, and what happens next."
      />
      {isLoading ? (
        <p
          role="status"
          className="flex min-h-[70dvh] flex-col items-center justify-center gap-4 text-lg text-sea-700"
        >
          <Spinner className="size-10" />
          Checking your payment...
        </p>
      ) : (
        <ShortPage
          picture={isBooked ? onOurWay : waiting}
          title="Payment Successful!"
          actions={<HomeLink />}
        >
          <PaymentResult session={session} formUrl="/#signup" />
        </ShortPage>
      )}
    </>
  );
}
