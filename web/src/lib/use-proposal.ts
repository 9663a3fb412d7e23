import {
  keepPreviousData,
  skipToken,
  useMutation,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useId, useRef } from 'react';
import { hasCode, type ApiError } from './api-error.ts';
import { toast, type ToastMessage } from './toast.ts';

/** A request that is previewed, and then held to the figures shown. Making this value sends nothing. */
export interface Proposal<Figures, Result> {
  /** What the figures depend on. It is compared as JSON. */
  input: unknown;
  /** The id of what it deletes, which must not be asked for again. */
  removes?: string;
  preview: () => Promise<Figures>;
  make: (shown: Figures) => Promise<Result>;
  /** Where a 409 `figures_changed` brings the new figures, which saves asking for them. */
  figuresIn?: (refusal: ApiError) => Figures;
  done?: (result: Result) => ToastMessage;
}

interface ProposalOptions<Figures, Result> {
  /** The figures, if a form has already asked for them. */
  first?: Figures;
  /** No figures are asked for until the typing has paused. */
  isTyping?: boolean;
  /** Figures on a page, and not in a dialog, are read again with the rest of that page. */
  isOnPage?: boolean;
  onDone: (result: Result) => void;
  onRefused?: (error: unknown) => void;
}

export interface Previewed<Figures> {
  /** While `isLoading`, these are the figures of earlier input, and cannot be confirmed. */
  preview: Figures | undefined;
  query: UseQueryResult<Figures>;
  isLoading: boolean;
  isSaving: boolean;
  /** Why the server would not, or did not, do it as it now stands. */
  refusal: Error | null;
  /** Does what `preview` shows. If the preview failed, asks for it again. */
  confirm: () => void;
}

/** Previews a proposal and holds its confirmation to those figures. Null is a form not yet valid. */
export function useProposal<Figures, Result>(
  proposal: Proposal<Figures, Result> | null,
  { first, isTyping, isOnPage, onDone, onRefused }: ProposalOptions<Figures, Result>,
): Previewed<Figures> {
  const client = useQueryClient();
  const id = useId();
  const keyOf = (input: unknown): unknown[] => ['preview', id, input];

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
    queryKey: keyOf(proposal?.input),
    queryFn: proposal && !isTyping ? () => proposal.preview().catch(noteFailure) : skipToken,
    initialData: first,
    placeholderData: keepPreviousData,
    // A dialog's figures never change unannounced under the reader's eyes, nor outlive it.
    ...(!isOnPage && { staleTime: 'static' }),
    gcTime: 0,
  });

  const making = useMutation({
    mutationFn: ({ make, shown }: Proposal<Figures, Result> & { shown: Figures }) =>
      make(shown).catch(noteFailure),
    meta: { refresh: false },
    onSuccess(result, { removes, done }) {
      hasFailed.current = false;
      void client.invalidateQueries({ refetchType: 'none' });
      void client.refetchQueries({
        type: 'active',
        predicate: ({ queryHash }) => !removes || !queryHash.includes(removes),
      });
      if (done) toast(done(result));
      onDone(result);
    },
    onError(error, { input, figuresIn }) {
      if (!hasCode(error, 'figures_changed')) return;
      if (figuresIn) client.setQueryData(keyOf(input), figuresIn(error));
      else void query.refetch();
    },
  });

  const preview = proposal && !query.isError ? query.data : undefined;
  const isLoading =
    proposal !== null && (query.isPending || query.isPlaceholderData || query.isFetching);
  const isAsTried = JSON.stringify(making.variables?.input) === JSON.stringify(proposal?.input);

  return {
    preview,
    query,
    isLoading,
    isSaving: making.isPending,
    refusal: query.error ?? (isAsTried ? making.error : null),
    confirm() {
      if (!proposal || isLoading || making.isPending) return;
      if (preview) making.mutate({ ...proposal, shown: preview });
      else void query.refetch();
    },
  };
}
