import type { ReactNode } from 'react';
import { useSite } from '@/features/site/api/use-site.ts';
import { StaffLoginForm } from '@/features/sessions/staff/staff-login-form.tsx';
import { SignInFrame } from '@/ui/sign-in-frame.tsx';

export function LoginPage(): ReactNode {
  const site = useSite();
  return (
    <SignInFrame
      brand={site.data?.businessName}
      title="Admin Login"
      description="For the office and drivers."
    >
      <StaffLoginForm />
    </SignInFrame>
  );
}
