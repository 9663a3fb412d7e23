import { useEffect, useState, type ReactNode } from 'react';
import { Outlet, useLocation, useNavigate } from 'react-router-dom';
import { customerSession } from '@/lib/session.ts';
import { useHolder } from '@/lib/use-signed-in.ts';
import { SetAside } from '@/ui/set-aside.tsx';
import { returnAddress } from './return-address.ts';

/**
 * Sends anyone signed out to sign in, and back here afterwards unless they chose to leave. Someone
 * whose session ends while they are here is shown `signIn` in place, and keeps what they typed.
 */
export function RequireCustomer({ signIn }: { signIn: ReactNode }): ReactNode {
  const { holder: customer, isLocked } = useHolder(customerSession);
  const [cameSignedOut] = useState(customer === null);
  const { pathname, search } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    if (customer) return;
    if (cameSignedOut || customerSession.wasEnded()) returnAddress.write(pathname + search);
    void navigate('/customer/login', { replace: true });
  }, [customer, cameSignedOut, pathname, search, navigate]);

  if (!customer) return null;
  return (
    <>
      {isLocked && signIn}
      <SetAside key={customer.id} when={isLocked}>
        <Outlet />
      </SetAside>
    </>
  );
}
