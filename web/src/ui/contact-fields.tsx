import type { contactForm } from '@contract/subscriptions/customers.ts';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import type { ZodForm } from '@/lib/form.ts';
import { TextField } from './text-field.tsx';

type ContactField = ZodForm<z.input<typeof contactForm>, unknown>['field'];

export function ContactFields({
  field,
  emailHint,
}: {
  field: ContactField;
  emailHint: string;
}): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-4">
      <TextField label="First Name" autoComplete="off" {...field('firstName')} />
      <TextField label="Last Name" autoComplete="off" {...field('lastName')} />
      <TextField
        label="Email (optional)"
        type="email"
        className="max-sm:col-span-full"
        autoComplete="off"
        hint={emailHint}
        {...field('email')}
      />
      <TextField
        label="Phone (optional)"
        type="tel"
        className="max-sm:col-span-full"
        autoComplete="off"
        {...field('phone')}
      />
    </div>
  );
}
