import { listNotes, type Note } from '@contract/history/notes.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useNotes(id: string): UseQueryResult<Note[]> {
  return useQuery(readOf(listNotes, { params: { id } }));
}
