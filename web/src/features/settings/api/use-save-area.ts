import { createArea, updateArea, type Area, type areaForm } from '@contract/settings/areas.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { call } from '@/lib/api.ts';
import type { Edit } from '@/lib/form.ts';
import { toast } from '@/lib/toast.ts';

/** Updates the area with that id, or adds one. */
export function useSaveArea(
  id?: string,
): UseMutationResult<Area, Error, Edit<z.input<typeof areaForm>>> {
  return useMutation({
    mutationFn: ({ values, changes }) =>
      id ? call(updateArea, { params: { id }, body: changes }) : call(createArea, { body: values }),
    onSuccess: () => toast({ title: id ? 'Area Updated' : 'Area Added' }),
  });
}
