import { deleteNote } from '@contract/history/notes.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useDeleteNote(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(deleteNote, { params: { id } }),
    onSuccess: () => toast({ title: 'Note Deleted' }),
  });
}
