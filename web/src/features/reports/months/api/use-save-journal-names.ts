import { updateJournalNames, type JournalNames } from '@contract/reports/journal.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useSaveJournalNames(): UseMutationResult<unknown, Error, Partial<JournalNames>> {
  return useMutation({
    mutationFn: (body) => call(updateJournalNames, { body }),
    onSuccess: () => toast({ title: 'Names Updated' }),
  });
}
