import { getOwnStaff } from '@contract/sessions/sessions.ts';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { hasCode } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { nextTask } from '@/lib/next-task.ts';
import type { Read } from '@/lib/read.ts';
import { staffSession } from '@/lib/session.ts';
import { toast } from '@/lib/toast.ts';

const EVERY_MS = 30_000;

export function presentRoleRead(pathname: string): Read {
  return {
    queryKey: [getOwnStaff.path, pathname],
    async queryFn({ client }) {
      const user = await call(getOwnStaff);
      const before = staffSession.person();
      if (JSON.stringify(before) !== JSON.stringify(user)) staffSession.update(user);
      if (before?.id === user.id && before.role !== user.role) {
        toast({ title: `Your role is now ${user.role}` });
        // What was read in the old role, such as a gate code, must not stay. The cards that the
        // new one may not read leave the page first.
        await nextTask();
        void client.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== getOwnStaff.path });
      }
      return user;
    },
    isOnArrivalOnly: true,
  };
}

/** Keeps the session's role as the server has it: on each page, twice a minute, and after a refusal. */
export function usePresentRole(isSignedIn: boolean): void {
  const client = useQueryClient();

  useQuery({
    ...presentRoleRead(useLocation().pathname),
    enabled: isSignedIn,
    staleTime: 0,
    gcTime: 0,
    refetchInterval: EVERY_MS,
  });

  useEffect(() => {
    function onAction(action: { type: string; error?: unknown }): void {
      if (action.type !== 'error' || !hasCode(action.error, 'forbidden')) return;
      void client.invalidateQueries({ queryKey: [getOwnStaff.path] }, { cancelRefetch: false });
    }
    const stops = [
      client
        .getQueryCache()
        .subscribe((event) => event.type === 'updated' && onAction(event.action)),
      client
        .getMutationCache()
        .subscribe((event) => event.type === 'updated' && onAction(event.action)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [client]);
}
