import { listNotes, type Note } from '@contract/history/notes.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useNotes(id: string): UseQueryResult<Note[]> {
  return useQuery({
    queryKey: [listNotes.path, id],
    queryFn: () => call(listNotes, { params: { id } }),
  });
}
