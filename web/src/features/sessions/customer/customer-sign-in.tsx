import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { customerSession } from '@/lib/session.ts';
import { useHolder } from '@/lib/use-signed-in.ts';
import { Spinner } from '@/ui/spinner.tsx';
import { codeAddress } from './code-address.ts';
import { CodeStep } from './code-step.tsx';
import { EmailStep } from './email-step.tsx';
import { LinkStep } from './link-step.tsx';
import { returnAddress } from './return-address.ts';

const REDIRECT_DELAY_MS = 1000;

function Onward({ delay }: { delay: number }): ReactNode {
  const navigate = useNavigate();
  useEffect(() => {
    const destination = returnAddress.read() ?? '/customer/dashboard';
    const timer = setTimeout(() => {
      returnAddress.write(null);
      void navigate(destination, { replace: true });
    }, delay);
    return () => clearTimeout(timer);
  }, [delay, navigate]);

  return (
    <p role="status" className="flex items-center gap-3 py-4 text-sea-800">
      <Spinner className="size-5" /> Opening your account...
    </p>
  );
}

export function CustomerSignIn(): ReactNode {
  const { holder, isLocked } = useHolder(customerSession);
  const customer = isLocked ? null : holder;
  const { hash, pathname } = useLocation();
  const navigate = useNavigate();
  const tokenHash = new URLSearchParams(hash.slice(1)).get('token_hash');
  const [cameSignedIn] = useState(customer !== null && !tokenHash);
  const sentTo = useSyncExternalStore(codeAddress.subscribe, codeAddress.read, () => null);
  useEffect(() => {
    function forgetOnceIn(): void {
      if (customerSession.person()) codeAddress.write(null);
    }
    forgetOnceIn();
    return customerSession.subscribe(forgetOnceIn);
  }, []);

  if (tokenHash) {
    return (
      <LinkStep
        key={tokenHash}
        tokenHash={tokenHash}
        onDone={() => void navigate(pathname, { replace: true })}
      />
    );
  }
  if (customer) return <Onward delay={cameSignedIn ? 0 : REDIRECT_DELAY_MS} />;
  if (sentTo) return <CodeStep email={sentTo} onBack={() => codeAddress.write(null)} />;
  return <EmailStep onSent={codeAddress.write} />;
}
