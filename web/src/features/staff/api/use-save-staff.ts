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
import { toast } from '@/lib/toast.ts';

/** Edits the staff member with this id or, without one, invites a new one. */
export function useSaveStaff(
  id?: string,
): UseMutationResult<StaffMember, Error, Edit<z.infer<typeof staffForm>>> {
  return useMutation({
    mutationFn: ({ values, changes }) =>
      id
        ? call(updateStaff, { params: { id }, body: changes })
        : call(inviteStaff, { body: values }),
    onSuccess: ({ email }) =>
      toast(
        id
          ? { title: 'Staff Updated' }
          : {
              title: 'Invitation Sent',
              description: `A link to choose a password went to ${email}.`,
            },
      ),
  });
}
