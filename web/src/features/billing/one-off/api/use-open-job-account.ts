import { openJobAccount, type jobAccountForm } from '@contract/billing/one-off-jobs.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { call } from '@/lib/api.ts';

export function useOpenJobAccount(): UseMutationResult<
  { id: string; name: string },
  Error,
  z.output<typeof jobAccountForm>
> {
  return useMutation({
    async mutationFn(body) {
      const { id } = await call(openJobAccount, { body });
      return { id, name: body.name };
    },
    // No list shows the account until it has been invoiced.
    meta: { refresh: false },
  });
}
