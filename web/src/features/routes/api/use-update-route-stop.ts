import type { RequestOf } from '@contract/endpoint.ts';
import { updateRouteStop, type RouteStop } from '@contract/routes/routes.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import { describeDays } from '../describe-days.ts';

type Changes = RequestOf<typeof updateRouteStop>['body'];

export function useUpdateRouteStop(id: string): UseMutationResult<RouteStop, Error, Changes> {
  return useMutation({
    mutationFn: (body) => call(updateRouteStop, { params: { id }, body }),
    onSuccess: ({ name, pickupDays }) =>
      toast({ title: 'Pickup Days Updated', description: `${name}: ${describeDays(pickupDays)}` }),
  });
}
