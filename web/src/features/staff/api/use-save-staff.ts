import {
  inviteStaff,
  updateStaff,
  type staffForm,
  type StaffMember,
} from '@contract/staff/staff.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { call } from '@/lib/api.ts';
import type { Edit } from '@/lib/form.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

/** Edits the staff member with this id or, without one, invites a new one. */
export function useSaveStaff(
  id?: string,
): UseMutationResult<StaffMember, Error, Edit<z.infer<typeof staffForm>>> {
  return useMutation({
    async mutationFn({ values, changes }) {
      if (id) {
        const updated = await call(updateStaff, { params: { id }, body: changes });
        toast({ title: 'Staff Updated' });
        return updated;
      }
      const { mailError, ...added } = await call(inviteStaff, { body: values });
      if (!added.email)
        toast({
          title: 'Driver Added',
          description: 'Choose "Show a sign-in code" in their menu.',
        });
      else if (mailError)
        toastFailure(
          'Added, but Not Invited',
          `The invitation to ${added.email} has not left. ${mailError}`,
        );
      else
        toast({
          title: 'Invitation Sent',
          description: `A link to choose a password went to ${added.email}.`,
        });
      return added;
    },
  });
}
