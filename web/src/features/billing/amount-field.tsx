import { amount } from '@contract/billing/payments.ts';
import type { ComponentProps, ReactNode } from 'react';
import { hundredthsField } from '@/lib/typed-fields.ts';
import { TextField } from '@/ui/text-field.tsx';

export const typedAmount = hundredthsField(amount);

export function AmountField(field: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  return <TextField label="Amount ($)" inputMode="decimal" autoComplete="off" {...field} />;
}
