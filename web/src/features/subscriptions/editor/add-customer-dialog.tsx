import type { Area } from '@contract/settings/areas.ts';
import { addSubscription, newSubscriptionForm } from '@contract/subscriptions/customers.ts';
import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import type { Plan } from '@contract/plans/plans.ts';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { planPrices } from '@/lib/plan-prices.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { ContactFields } from '@/ui/contact-fields.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { IfAllowed } from '@/ui/if-allowed.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';

interface AddCustomerDialogProps {
  title: string;
  plans: Plan[];
  areas: Area[];
  today: string;
  /** The account that pays. Left out, a new one is opened. */
  accountId: string | undefined;
  /** Whose name and details the form starts with. */
  contact?: Subscription;
  onClose: () => void;
  /** Says, or asks, who pays. */
  children: ReactNode;
}

export function AddCustomerDialog({
  title,
  plans,
  areas,
  today,
  accountId,
  contact,
  onClose,
  children,
}: AddCustomerDialogProps): ReactNode {
  const navigate = useNavigate();
  const form = useZodForm(newSubscriptionForm, {
    firstName: contact?.firstName ?? '',
    lastName: contact?.lastName ?? '',
    email: contact?.email ?? '',
    phone: contact?.phone ?? '',
    address: '',
    areaId: '',
    planIds: [],
    monthlyPrice: '',
    startDate: today,
    instructions: '',
    billFromNextMonth: false,
  });
  const { error: planError, ...planField } = form.field('planIds');

  return (
    <ChangeFormDialog
      title={title}
      confirmLabel={title}
      done={{ title: 'Customer Added' }}
      form={form}
      toChange={(values) => changeOf(addSubscription, { body: { ...values, accountId } })}
      onDone={({ id }) => void navigate(`/admin/subscriptions/${id}`)}
      onClose={onClose}
    >
      {(field) => (
        <>
          {children}
          <ContactFields field={field} emailHint="Without one, print their invoices." />
          <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
            <TextField label="Address" autoComplete="off" {...field('address')} />
            <SelectField label="Area" {...field('areaId')}>
              <option value="">Decide later</option>
              {areas
                .filter(({ isActive }) => isActive)
                .map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
            </SelectField>
          </div>
          <FieldGroup label="Plans" error={planError}>
            {plans
              .filter(({ isActive }) => isActive)
              .map(({ id, name, ...plan }) => (
                <Checkbox
                  key={id}
                  value={id}
                  label={`${name}, ${planPrices(plan).join('')}`}
                  {...planField}
                />
              ))}
          </FieldGroup>
          <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
            <TextField label="Start Date" type="date" {...field('startDate')} />
            <IfAllowed needs="prices">
              <TextField
                label="Agreed Price ($, optional)"
                inputMode="decimal"
                autoComplete="off"
                hint="A month, in place of the list price."
                {...field('monthlyPrice')}
              />
            </IfAllowed>
          </div>
          <TextArea label="Instructions (optional)" rows={2} {...field('instructions')} />
          <Checkbox
            label="This month is already paid: send the first invoice on the next 1st"
            {...field('billFromNextMonth')}
          />
        </>
      )}
    </ChangeFormDialog>
  );
}
