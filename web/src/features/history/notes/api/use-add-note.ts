import { addNote, type Note } from '@contract/history/notes.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useAddNote(id: string): UseMutationResult<Note, Error, { body: string }> {
  return useMutation({ mutationFn: (body) => call(addNote, { params: { id }, body }) });
}
