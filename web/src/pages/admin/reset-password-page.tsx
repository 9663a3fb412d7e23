import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ChoosePasswordForm } from '@/features/sessions/password-reset/choose-password-form.tsx';
import { ForgotPasswordForm } from '@/features/sessions/password-reset/forgot-password-form.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { SignInFrame } from '@/ui/sign-in-frame.tsx';

export function ResetPasswordPage(): ReactNode {
  const brand = useSite().data?.businessName;
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token');

  return token ? (
    <SignInFrame brand={brand} title="Choose a Password">
      <ChoosePasswordForm token={token} />
    </SignInFrame>
  ) : (
    <SignInFrame
      brand={brand}
      title="Forgot Your Password?"
      description="We will mail you a link to choose a new one."
    >
      <ForgotPasswordForm />
    </SignInFrame>
  );
}
