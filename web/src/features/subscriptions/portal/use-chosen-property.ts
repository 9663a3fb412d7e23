import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { z } from 'zod';
import { stored } from '@/lib/stored.ts';
import { useAddressState } from '@/lib/use-address-state.ts';
import { useOwnSubscription } from './api/use-own-subscription.ts';
import { useProperties } from './api/use-properties.ts';

const lastChoice = stored('customer-property', z.string());

interface ChosenProperty {
  properties: UseQueryResult<CustomerSubscription[]>;
  subscription: UseQueryResult<CustomerSubscription>;
  chosenId: string | undefined;
  choose: (subscriptionId: string) => void;
}

/** The property named in the URL, or else the one last chosen, or else the server's default. */
export function useChosenProperty(): ChosenProperty {
  const [params, setParams] = useAddressState();
  const named = params.get('subscriptionId');
  useEffect(() => {
    if (named) lastChoice.write(named);
  }, [named]);

  const wanted = named ?? lastChoice.read();
  const properties = useProperties();
  // What was last chosen on this device may be someone else's, or gone.
  const chosenId = properties.data?.find(({ id }) => id === wanted)?.id;
  return {
    properties,
    subscription: useOwnSubscription(chosenId, !wanted || !properties.isPending),
    chosenId,
    choose: (subscriptionId) => setParams({ subscriptionId }),
  };
}
