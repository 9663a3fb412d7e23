import { staffForm, type StaffMember } from '@contract/staff/staff.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useSaveStaff } from './api/use-save-staff.ts';

const NEWCOMER = { name: '', username: '', email: '', role: 'driver' } as const;

const ROLES: Record<StaffMember['role'], string> = {
  driver: 'Driver: their own stops, and the cash that they take',
  clerk:
    'Clerk: customers, payments, dispatch and messages. No prices, refunds, write-offs or settings',
  bookkeeper:
    'Bookkeeper: reads the money, exports it and closes months. No gate codes, and no other change',
  admin: 'Admin: everything',
};

export function StaffDialog({
  member,
  onClose,
}: {
  member?: StaffMember;
  onClose: () => void;
}): ReactNode {
  const save = useSaveStaff(member?.id);
  const { form, field, submitEdit, isSubmitting, failure, meanwhile } = useSharedForm(
    staffForm,
    member ?? NEWCOMER,
  );
  const [email, role] = useWatch({ control: form.control, name: ['email', 'role'] });
  const addLabel = role === 'driver' && !email ? 'Add Driver' : 'Send Invitation';

  return (
    <FormDialog
      title={member ? `Edit ${member.name}` : 'Invite Staff'}
      submitLabel={member ? 'Save' : addLabel}
      busy={isSubmitting}
      failure={failure}
      onSubmit={submitEdit((edit) => save.mutateAsync(edit, { onSuccess: onClose }))}
      onClose={onClose}
    >
      <TheirChanges {...meanwhile} />
      <TextField label="Name" autoComplete="off" {...field('name')} />
      {!member && (
        <TextField
          label="Username"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          {...field('username')}
        />
      )}
      <TextField
        label="Email"
        type="email"
        autoComplete="off"
        hint="Invitations and password resets go here. A driver can do without, and sign in with a code."
        {...field('email')}
      />
      <FieldGroup label="Role">
        {Object.entries(ROLES).map(([role, label]) => (
          <Checkbox key={role} type="radio" value={role} label={label} {...field('role')} />
        ))}
      </FieldGroup>
    </FormDialog>
  );
}
