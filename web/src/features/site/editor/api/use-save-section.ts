import { saveContent, type Section, type SiteContent } from '@contract/site/content.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

export function useSaveSection(
  section: Section,
): UseMutationResult<SiteContent, Error, SiteContent['content']> {
  return useMutation({
    mutationFn: (content) => call(saveContent, { body: { section, content } }),
    onSuccess: () => toast({ title: 'Content Updated' }),
    onError: () => toastFailure('Update Failed', 'Failed to update the content. Please try again.'),
  });
}
