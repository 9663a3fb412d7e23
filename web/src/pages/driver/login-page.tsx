import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LeftOnPhone } from '@/features/driver/left-on-phone.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { DriverCodeForm, useLinkedCode } from '@/features/sessions/staff/driver-code-form.tsx';
import { StaffLoginForm } from '@/features/sessions/staff/staff-login-form.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { SignInFrame } from '@/ui/sign-in-frame.tsx';

export function LoginPage(): ReactNode {
  const site = useSite();
  const code = useLinkedCode();
  return (
    <SignInFrame
      brand={site.data?.businessName}
      title="Driver Login"
      description="Log in once with signal. After that your route opens anywhere."
    >
      <LeftOnPhone />
      {code === null ? <StaffLoginForm /> : <DriverCodeForm key={code} code={code} />}
      <p className="mt-4 text-center text-sm">
        <Link to={code === null ? '/driver#code=' : '/driver'} className={LINK_STYLE}>
          {code === null ? 'I have a code from the office' : 'Go back'}
        </Link>
      </p>
    </SignInFrame>
  );
}
