import type { RequestOf } from '@contract/endpoint.ts';
import { joinWaitingList } from '@contract/estates/waiting-list.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

type Person = RequestOf<typeof joinWaitingList>['body'];

export function useJoinWaitingList(): UseMutationResult<unknown, Error, Person> {
  return useMutation({
    mutationFn: (body) => call(joinWaitingList, { body }),
    onSuccess: (_, { estate }) =>
      toast({
        title: 'You Are on the List',
        description: `We will tell you when we can come to ${estate}.`,
      }),
    meta: { refresh: false },
  });
}
