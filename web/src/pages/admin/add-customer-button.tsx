import type { Account } from '@contract/accounts/accounts.ts';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { AccountPicker } from '@/features/accounts/account-picker.tsx';
import { useAllPlans } from '@/features/plans/editor/api/use-all-plans.ts';
import { useAllAreas } from '@/features/settings/api/use-all-areas.ts';
import { useSite } from '@/features/site/api/use-site.ts';
import { useSubscription } from '@/features/subscriptions/api/use-subscription.ts';
import { AddCustomerDialog } from '@/features/subscriptions/editor/add-customer-dialog.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Disclosure } from '@/ui/disclosure.tsx';
import { Loaded } from '@/ui/loaded.tsx';

type FormProps = Pick<
  ComponentProps<typeof AddCustomerDialog>,
  'plans' | 'areas' | 'today' | 'onClose'
>;

function NewCustomer(form: FormProps): ReactNode {
  const [accountId, setAccountId] = useState<string>();
  return (
    <AddCustomerDialog {...form} title="Add Customer" accountId={accountId}>
      <Disclosure
        summary={accountId ? 'Joins an existing account' : 'Put it on an existing account'}
      >
        <AccountPicker label="Who pays" onChange={([id]) => setAccountId(id)} />
      </Disclosure>
    </AddCustomerDialog>
  );
}

/** Starts from the contact of one of the account's properties, who is usually the same person. */
function NewProperty({ account, ...form }: FormProps & { account: Account }): ReactNode {
  const { data: contact, isLoading } = useSubscription(account.properties[0]?.subscriptionId);
  if (isLoading) return null;
  return (
    <AddCustomerDialog {...form} title="Add Property" accountId={account.id} contact={contact}>
      <p className="text-[0.9375rem] wrap-anywhere">
        <strong>{account.name}</strong> pays for it, by {account.billingMethod}.
      </p>
    </AddCustomerDialog>
  );
}

/** With an account, it adds a property to that one. */
export function AddCustomerButton({ account }: { account?: Account }): ReactNode {
  const queries = [useAllPlans(), useAllAreas(), useSite()] as const;
  // React Query redraws a component only for the fields that it read while rendering, so `data` is
  // read here and not in the dialog.
  const [{ data: plans }, { data: areas }, { data: site }] = queries;
  // A refresh that fails must not take away the open dialog.
  const failed = queries.find(({ isLoadingError }) => isLoadingError);

  function dialog(onClose: () => void): ReactNode {
    if (!plans || !areas || !site) return null;
    const form = { plans, areas, today: site.today, onClose };
    return account ? <NewProperty {...form} account={account} /> : <NewCustomer {...form} />;
  }

  if (failed) return <Loaded<unknown> query={failed}>{() => null}</Loaded>;
  return (
    <DialogButton
      label={account ? 'Add Property' : 'Add Customer'}
      needs="customers"
      variant={account ? 'secondary' : 'primary'}
    >
      {dialog}
    </DialogButton>
  );
}
