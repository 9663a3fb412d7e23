import { useEffect, type ReactNode } from 'react';
import onOurWay from '@/assets/on-our-way.svg';
import { NextSteps } from '@/features/billing/checkout/next-steps.tsx';
import { forgetDraft } from '@/features/billing/signup/draft.ts';
import { PageMeta } from '@/features/site/page-meta.tsx';
import { ShortPage } from '@/ui/short-page.tsx';
import { HomeLink } from './home-link.tsx';

/** Where a signup ends when the business takes no cards. */
export function SignupReceivedPage(): ReactNode {
  useEffect(forgetDraft, []);
  return (
    <ShortPage picture={onOurWay} title="Signup Received" actions={<HomeLink />}>
      <PageMeta
        title="Signup Received"
        description="We have your signup, and an invoice will follow."
      />
      <p>Thank you. There is nothing to pay now: an invoice will follow.</p>
      <NextSteps
        steps={[
          'We will contact you within 24 hours.',
          'Pickups begin once the office has confirmed your signup.',
          'You can pay the invoice by cash or check.',
        ]}
      />
    </ShortPage>
  );
}
