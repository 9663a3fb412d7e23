import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Callout } from '@/ui/callout.tsx';
import { LoadFailed } from '@/ui/load-failed.tsx';
import { useBillingAlerts } from './api/use-billing-alerts.ts';

function toBilling(label: string): ReactNode {
  return <ButtonLink to="/admin/billing">{label}</ButtonLink>;
}

export function BillingWarnings(): ReactNode {
  const { data, isError, refetch } = useBillingAlerts();
  if (isError) return <LoadFailed message="We could not check billing." onRetry={refetch} />;
  if (!data) return null;

  const { disagreements, strandedCharges, overdue } = data;
  return (
    <>
      {disagreements.length > 0 && (
        <Callout
          tone="danger"
          title="Stripe and our records disagree"
          action={toBilling('See where')}
        >
          {plural(disagreements.length, 'difference needs', 'differences need')} a look.
        </Callout>
      )}
      {strandedCharges.length > 0 && (
        <Callout tone="warning" title="Left off every invoice" action={toBilling('See which')}>
          {plural(strandedCharges.length, 'charge or credit has', 'charges or credits have')} no
          later invoice to go on.
        </Callout>
      )}
      {overdue.count > 0 && (
        <Callout
          tone="warning"
          title={`${formatMoney(overdue.totalCents)} is overdue`}
          action={toBilling('See who')}
        >
          On {plural(overdue.count, 'subscription')}.
        </Callout>
      )}
    </>
  );
}
