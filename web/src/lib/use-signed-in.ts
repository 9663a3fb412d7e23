import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import type { Session } from './session.ts';

/** When the person changes, in any tab, all that was read for the last one is dropped. */
function usePerson<Person extends { id: string }>(
  { subscribe }: Session<Person>,
  read: () => Person | null,
): Person | null {
  const queries = useQueryClient();
  useEffect(() => {
    let id = read()?.id;
    return subscribe(() => {
      if (read()?.id === id) return;
      id = read()?.id;
      queries.removeQueries();
    });
  }, [subscribe, read, queries]);
  return useSyncExternalStore(subscribe, read, () => null);
}

export function useSignedIn<Person extends { id: string }>(
  session: Session<Person>,
): Person | null {
  return usePerson(session, session.person);
}

/** Whose pages these are. While `isLocked` they must sign in again, and their pages are kept. */
export function useHolder<Person extends { id: string }>(
  session: Session<Person>,
): { holder: Person | null; isLocked: boolean } {
  const queries = useQueryClient();
  const holder = usePerson(session, session.holder);
  const person = useSyncExternalStore(session.subscribe, session.person, () => null);
  const isLocked = holder !== null && person === null;

  useEffect(() => {
    if (!isLocked) return undefined;
    return () => {
      if (session.person()) void queries.invalidateQueries();
    };
  }, [isLocked, session, queries]);

  return { holder, isLocked };
}
