import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { PayByLink } from '@/features/billing/pay-now/pay-by-link.tsx';
import { PageMeta } from '@/features/site/page-meta.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';

export function PayPage(): ReactNode {
  const { token = '' } = useParams();
  return (
    <div className="mx-auto max-w-lg space-y-6 px-5 pt-10 pb-16 md:pt-16">
      <PageMeta title="Pay Your Balance" description="Pay by card, without signing in." />
      <h1 className="text-center font-display text-4xl tracking-tight text-sea-900">
        Pay Your Balance
      </h1>
      <PayByLink token={token} />
      <p className="text-center text-ink-600">
        Your statements and payments are in the{' '}
        <a href="/customer/billing" className={LINK_STYLE}>
          customer portal
        </a>
        .
      </p>
    </div>
  );
}
