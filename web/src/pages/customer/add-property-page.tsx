import type { OwnAccount } from '@contract/accounts/accounts.ts';
import type { ReactNode } from 'react';
import { useOwnAccount } from '@/features/accounts/api/use-own-account.ts';
import { AddPropertyForm } from '@/features/billing/signup/add-property-form.tsx';
import { useOfferedPlans } from '@/features/plans/pricing/api/use-offered-plans.ts';
import { useSite } from '@/features/site/api/use-site.ts';
import { useAreaMap } from '@/features/site/coverage/api/use-area-map.ts';
import { customerSession } from '@/lib/session.ts';
import { Callout } from '@/ui/callout.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { usePlace } from './use-place.ts';

function Form({ account }: { account?: OwnAccount }): ReactNode {
  const { property } = usePlace();
  const customer = customerSession.person();
  const offer = { site: useSite().data, plans: useOfferedPlans(), areas: useAreaMap().data ?? [] };
  // The phone of a property that someone else pays for may be theirs.
  const phone = (property?.accountId === account?.id ? property?.phone : null) ?? null;
  return (
    customer && <AddPropertyForm {...offer} contact={{ ...customer, phone }} account={account} />
  );
}

function FormOfAccount({ accountId }: { accountId: string }): ReactNode {
  return (
    <Loaded query={useOwnAccount(accountId)}>{(account) => <Form account={account} />}</Loaded>
  );
}

export function AddPropertyPage({ wasCancelled = false }: { wasCancelled?: boolean }): ReactNode {
  const { accounts, account = accounts[0] } = usePlace();
  return (
    <>
      <PageTitle
        title="Add a Property"
        description={
          account
            ? `It gets its own pickups, and joins the statement of account ${account.number}, ${account.name}.`
            : 'It opens an account of your own, under the sign-in that you use now.'
        }
      />
      {wasCancelled && (
        <Callout title="Payment Cancelled" className="mb-5">
          No charge was made. What you typed is still in the form.
        </Callout>
      )}
      {account ? <FormOfAccount accountId={account.id} /> : <Form />}
    </>
  );
}
