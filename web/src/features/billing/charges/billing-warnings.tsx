import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { plural } from '@/lib/plural.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Callout } from '@/ui/callout.tsx';
import { LoadFailed } from '@/ui/load-failed.tsx';
import { accountPage } from '../pages.ts';
import { useBillingAlerts } from './api/use-billing-alerts.ts';

const ALERTS_SHOWN = 3;

function toBilling(label: string): ReactNode {
  return <ButtonLink to="/admin/billing">{label}</ButtonLink>;
}

export function BillingWarnings(): ReactNode {
  const { data, isError, refetch } = useBillingAlerts();
  if (isError) return <LoadFailed message="We could not check billing." onRetry={refetch} />;
  if (!data) return null;

  const { disagreements, strandedCharges } = data;
  return (
    <>
      {disagreements.length > 0 && (
        <Callout tone="danger" title="Billing needs a look" action={toBilling('See all')}>
          <ul>
            {disagreements.slice(0, ALERTS_SHOWN).map(({ id, accountId, name, message }) => (
              <li key={id ?? accountId}>
                <Link to={accountPage('office', accountId)} className="font-medium underline">
                  {name}
                </Link>
                : {message}
              </li>
            ))}
            {disagreements.length > ALERTS_SHOWN && (
              <li>And {disagreements.length - ALERTS_SHOWN} more.</li>
            )}
          </ul>
        </Callout>
      )}
      {strandedCharges.length > 0 && (
        <Callout tone="warning" title="Left off every invoice" action={toBilling('See which')}>
          {plural(strandedCharges.length, 'charge or credit has', 'charges or credits have')} no
          later invoice to go on.
        </Callout>
      )}
    </>
  );
}
