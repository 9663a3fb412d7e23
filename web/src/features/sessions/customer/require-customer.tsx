import { useEffect, useState, type ReactNode } from 'react';
import { Outlet, useLocation, useNavigate } from 'react-router-dom';
import { customerSession } from '@/lib/session.ts';
import { useSignedIn } from '@/lib/use-signed-in.ts';
import { returnAddress } from './return-address.ts';

/** Sends anyone signed out to sign in, and back here afterwards unless they chose to leave. */
export function RequireCustomer(): ReactNode {
  const customer = useSignedIn(customerSession);
  const [cameSignedOut] = useState(customer === null);
  const { pathname, search } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    if (customer) return;
    if (cameSignedOut || customerSession.wasEnded()) returnAddress.write(pathname + search);
    void navigate('/customer/login', { replace: true });
  }, [customer, cameSignedOut, pathname, search, navigate]);

  return customer && <Outlet key={customer.id} />;
}
