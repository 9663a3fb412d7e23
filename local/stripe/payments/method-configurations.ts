import { newId, type Merchant } from '../state/merchant.ts';
import type { PaymentMethodConfiguration, PaymentMethodType } from '../state/payment-objects.ts';
import { methodTypes } from './method-types.ts';

export type Preferences = Partial<
  Record<PaymentMethodType, { display_preference: { preference: 'none' | 'off' | 'on' } }>
>;

const on = { display_preference: { preference: 'on' } } as const;
export const off = { display_preference: { preference: 'off' } } as const;

export function withPreferences(
  configuration: PaymentMethodConfiguration,
  preferences: Preferences,
): PaymentMethodConfiguration {
  const changed = { ...configuration };
  for (const type of methodTypes) {
    const preference = preferences[type]?.display_preference.preference;
    if (!preference) continue;
    const value = preference === 'on' ? 'on' : 'off';
    changed[type] = {
      available: value === 'on',
      display_preference: { overridable: null, preference, value },
    };
  }
  return changed;
}

/** Link starts on beside cards, so a caller that wants cards alone must turn it off. */
export function createMethodConfiguration(
  merchant: Merchant,
  details: Partial<PaymentMethodConfiguration> & { name: string },
  preferences: Preferences,
): PaymentMethodConfiguration {
  const blank = {
    id: newId('pmc'),
    object: 'payment_method_configuration',
    active: true,
    application: null,
    is_default: false,
    livemode: false,
    parent: null,
    ...details,
  } as const;
  const usual = { card: on, link: on, cashapp: off, us_bank_account: off };
  return merchant.methodConfigurations.put(withPreferences(blank, { ...usual, ...preferences }));
}

export const defaultMethodConfiguration = 'pmc_default';

export function createDefaultMethodConfiguration(merchant: Merchant): void {
  if (merchant.methodConfigurations.find(defaultMethodConfiguration)) return;
  createMethodConfiguration(
    merchant,
    { id: defaultMethodConfiguration, is_default: true, name: 'Default' },
    { cashapp: on, us_bank_account: on },
  );
}
