import type { RequestOf } from '@contract/endpoint.ts';
import { updateRoute, type Route } from '@contract/routes/routes.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useUpdateRoute(
  id: string,
): UseMutationResult<Route, Error, RequestOf<typeof updateRoute>['body']> {
  return useMutation({
    mutationFn: (body) => call(updateRoute, { params: { id }, body }),
    onSuccess: () => toast({ title: 'Route Updated' }),
  });
}
