import type { AccountSummary } from '@contract/accounts/accounts.ts';
import { moveProperty } from '@contract/accounts/ownership.ts';
import { calendarDate } from '@contract/fields.ts';
import { contactForm } from '@contract/subscriptions/customers.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { ContactFields } from '@/ui/contact-fields.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { AccountPicker } from './account-picker.tsx';

const typedMove = z.discriminatedUnion('to', [
  contactForm.extend({ to: z.literal('newcomer'), from: calendarDate }),
  z.object({
    to: z.literal('account'),
    from: calendarDate,
    accountId: z.guid({ error: 'Choose an account' }),
  }),
]);

const NOBODY = { firstName: '', lastName: '', email: '', phone: '' };

function toBody(move: z.output<typeof typedMove>): z.input<typeof moveProperty.body> {
  const { from } = move;
  return move.to === 'account'
    ? { from, accountId: move.accountId }
    : { from, owner: contactForm.parse(move) };
}

interface MoveDialogProps {
  accountId: string;
  property: AccountSummary['properties'][number];
  onClose: () => void;
}

export function MoveDialog({ accountId, property, onClose }: MoveDialogProps): ReactNode {
  const form = useZodForm(typedMove, { to: 'newcomer', from: '', ...NOBODY });
  const to = useWatch({ control: form.form.control, name: 'to' });

  return (
    <ChangeFormDialog
      title="Move to a New Owner"
      confirmLabel="Move Property"
      done={{ title: 'Move Recorded' }}
      form={form}
      toChange={(move) =>
        changeOf(moveProperty, { params: { id: property.subscriptionId }, body: toBody(move) })
      }
      onClose={onClose}
    >
      {(field) => (
        <>
          <p className="wrap-anywhere">
            <strong>{property.address}</strong>. Its pickups carry on.
          </p>
          <TextField
            label="From"
            type="date"
            hint="The new owner's first day."
            {...field('from')}
          />
          <FieldGroup label="New owner" className="flex flex-wrap gap-x-6">
            <Checkbox
              type="radio"
              label="Someone new"
              value="newcomer"
              onClick={() => form.form.unregister('accountId')}
              {...field('to')}
            />
            <Checkbox type="radio" label="Has an account" value="account" {...field('to')} />
          </FieldGroup>
          {to === 'newcomer' ? (
            <ContactFields field={field} emailHint="They can sign in and see the gate code." />
          ) : (
            <AccountPicker
              label="Their account"
              except={accountId}
              error={field('accountId').error}
              onChange={([id = '']) =>
                form.form.setValue('accountId', id, { shouldValidate: true })
              }
            />
          )}
        </>
      )}
    </ChangeFormDialog>
  );
}
