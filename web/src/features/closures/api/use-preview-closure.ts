import {
  previewClosure,
  type ClosureForm,
  type ClosurePreview,
} from '@contract/closures/closures.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function usePreviewClosure(): UseMutationResult<ClosurePreview, Error, ClosureForm> {
  return useMutation({
    mutationFn: (body) => call(previewClosure, { body }),
    meta: { refresh: false },
  });
}
