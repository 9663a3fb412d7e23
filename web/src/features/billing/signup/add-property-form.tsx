import { useEffect, type ReactNode } from 'react';
import type { OwnAccount } from '@contract/accounts/accounts.ts';
import { accountTill } from './api/account-till.ts';
import { suggestFields } from './draft.ts';
import type { Offer } from './signup-fields.tsx';
import { SignupForm } from './signup-form.tsx';

interface AddPropertyFormProps extends Offer {
  contact: { firstName: string; lastName: string; email: string; phone: string | null };
  /** The one that the property joins. */
  account: OwnAccount | undefined;
}

function renewalOf({ billingMethod, cycleMonths }: OwnAccount): string {
  const how = billingMethod === 'card' ? 'charge your card for it with' : 'bill it on';
  return `${how} your statement ${cycleMonths === 1 ? 'each month' : `every ${cycleMonths} months`}`;
}

/** The signup form, started from what we know of the customer. */
export function AddPropertyForm({ contact, account, ...offer }: AddPropertyFormProps): ReactNode {
  const { firstName, lastName, email, phone } = contact;
  useEffect(() => {
    suggestFields({ firstName, lastName, phone });
  }, [firstName, lastName, phone]);

  const buyer = { email, till: accountTill(account?.id), renewal: account && renewalOf(account) };
  return <SignupForm {...offer} buyer={buyer} />;
}
