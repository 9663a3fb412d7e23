import type { ReactNode } from 'react';
import { CustomerSignIn } from '@/features/sessions/customer/customer-sign-in.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { SignInFrame } from '@/ui/sign-in-frame.tsx';

export function LoginPage(): ReactNode {
  const site = useSite();
  return (
    <SignInFrame
      brand={site.data?.businessName}
      title="Customer Portal"
      description="Your pickups, bills and requests in one place."
    >
      <CustomerSignIn />
    </SignInFrame>
  );
}
