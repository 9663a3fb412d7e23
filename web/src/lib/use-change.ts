import { figuresChanged, type Preview } from '@contract/billing/preview.ts';
import {
  keepPreviousData,
  skipToken,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { hasCode } from './api-error.ts';
import type { Change } from './change.ts';
import { useDebounced } from './use-debounced.ts';

export interface Confirmation {
  /** While `isLoading`, these are the figures of earlier input, and cannot be confirmed. */
  preview: Preview | undefined;
  isLoading: boolean;
  isSaving: boolean;
  /** Why the server would not, or did not, make the change as it now stands. */
  refusal: Error | null;
  /** The last try did nothing, because `preview` has replaced the figures that were shown. */
  haveFiguresChanged: boolean;
  /** The preview's questions. One is `isMissed` after a try to confirm without answering it. */
  questions: { text: string; isAnswered: boolean; isMissed: boolean }[];
  answer: (question: string, isAnswered: boolean) => void;
  /** Makes the change that `preview` shows. If the preview failed, asks for it again. */
  confirm: () => void;
}

/** Previews a change and holds its confirmation to those figures. Null is a form not yet valid. */
export function useChange<Result>(
  change: Change<Result> | null,
  onDone: (result: Result) => void,
  onRefused?: (error: unknown) => void,
): Confirmation {
  const client = useQueryClient();
  const [answered, setAnswered] = useState<string[]>([]);
  const [missed, setMissed] = useState<string[]>([]);
  const hasPaused = useDebounced(change?.key) === change?.key;

  // A failure hints that the page behind is out of date. It is refreshed only once the dialog has
  // closed, since that may take away the very button that holds the dialog.
  const hasFailed = useRef(false);
  useEffect(
    () => () => {
      if (hasFailed.current) void client.invalidateQueries();
    },
    [client],
  );

  function noteFailure(error: unknown): never {
    hasFailed.current = true;
    if (!hasCode(error, 'figures_changed')) onRefused?.(error);
    throw error;
  }

  const query = useQuery({
    queryKey: ['preview', change?.key],
    queryFn: change && hasPaused ? () => change.preview().catch(noteFailure) : skipToken,
    placeholderData: keepPreviousData,
    // Figures never change unannounced under the reader's eyes, nor outlive their dialog.
    staleTime: 'static',
    gcTime: 0,
  });

  const making = useMutation({
    mutationFn: ({ make, shown }: Change<Result> & { shown: string }) =>
      make(shown).catch(noteFailure),
    meta: { refresh: false },
    onSuccess(result, { removes }) {
      hasFailed.current = false;
      void client.invalidateQueries({ refetchType: 'none' });
      void client.refetchQueries({
        type: 'active',
        predicate: ({ queryHash }) => !removes || !queryHash.includes(removes),
      });
      onDone(result);
    },
    onError(error, { key }) {
      if (!hasCode(error, 'figures_changed')) return;
      client.setQueryData(['preview', key], figuresChanged.parse(error.body).preview);
    },
  });

  const preview = change ? query.data : undefined;
  const isLoading =
    change !== null && (query.isPending || query.isPlaceholderData || query.isFetching);
  const failure = making.variables?.key === change?.key ? making.error : null;
  const haveFiguresChanged = hasCode(failure, 'figures_changed');
  const questions = preview?.questions ?? [];

  return {
    preview,
    isLoading,
    isSaving: making.isPending,
    refusal: query.error ?? (haveFiguresChanged ? null : failure),
    haveFiguresChanged,
    questions: questions.map((text) => ({
      text,
      isAnswered: answered.includes(text),
      isMissed: missed.includes(text) && !answered.includes(text),
    })),
    answer: (question, isAnswered) =>
      setAnswered(
        isAnswered ? [...answered, question] : answered.filter((each) => each !== question),
      ),
    confirm() {
      if (!change || isLoading || making.isPending) return;
      const unanswered = questions.filter((question) => !answered.includes(question));
      setMissed(unanswered);
      if (!preview) void query.refetch();
      else if (unanswered.length === 0) making.mutate({ ...change, shown: preview.shown });
    },
  };
}
