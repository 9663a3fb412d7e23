import { useEffect, type ReactNode } from 'react';
import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import { checkOutProperty } from './api/add-property.ts';
import { suggestFields } from './draft.ts';
import type { Offer } from './signup-fields.tsx';
import { SignupForm } from './signup-form.tsx';

/** The signup form, started from the contact details of a property that the customer already has. */
export function AddPropertyForm({
  like,
  ...offer
}: Offer & { like: CustomerSubscription }): ReactNode {
  const { firstName, lastName, email, phone } = like;
  useEffect(() => {
    suggestFields({ firstName, lastName, email, phone });
  }, [firstName, lastName, email, phone]);

  return <SignupForm {...offer} account={{ email: email ?? '', checkOut: checkOutProperty }} />;
}
