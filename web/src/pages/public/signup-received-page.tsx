import type { ReactNode } from 'react';
import onOurWay from '@/assets/on-our-way.svg';
import { SignupReceived } from '@/features/billing/checkout/signup-received.tsx';
import { PageMeta } from '@/features/site/page-meta.tsx';
import { ShortPage } from '@/ui/short-page.tsx';
import { HomeLink } from './home-link.tsx';

/** Where a signup ends when the business takes no cards. */
export function SignupReceivedPage(): ReactNode {
  return (
    <ShortPage picture={onOurWay} title="Signup Received" actions={<HomeLink />}>
      <PageMeta
        title="Signup Received"
        description="We have your signup, and an invoice will follow."
      />
      <SignupReceived />
    </ShortPage>
  );
}
