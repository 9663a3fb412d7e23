import type { ReactNode } from 'react';
import { LeftOnPhone } from '@/features/driver/left-on-phone.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { StaffLoginForm } from '@/features/sessions/staff/staff-login-form.tsx';
import { SignInFrame } from '@/ui/sign-in-frame.tsx';

export function LoginPage(): ReactNode {
  const site = useSite();
  return (
    <SignInFrame
      brand={site.data?.businessName}
      title="Driver Login"
      description="Log in once with signal. After that your route opens anywhere."
    >
      <LeftOnPhone />
      <StaffLoginForm />
    </SignInFrame>
  );
}
