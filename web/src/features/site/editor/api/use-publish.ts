import { listVersions, publishPart, type Part } from '@contract/site/versions.ts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { callWith } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import type { Editable } from '../drafts.ts';

export function usePublish<P extends Part>(
  part: P,
): UseMutationResult<unknown, Error, { content: Editable[P]; basedOn: number }> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (edit) => callWith(publishPart, { body: { part, ...edit } }),
    onSuccess: () => toast({ title: 'Published', description: 'Visitors see it from now on.' }),
    // Awaited, so that the form never falls back to the version before.
    onSettled: () =>
      client.refetchQueries({ queryKey: [listVersions.path] }, { cancelRefetch: false }),
  });
}
