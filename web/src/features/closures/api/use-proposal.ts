import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useId, useState } from 'react';
import { hasCode } from '@/lib/api-error.ts';
import { toast, type ToastMessage } from '@/lib/toast.ts';

/** A change that is previewed, and then held to the figures that were shown. */
export interface Proposal<Preview, Result> {
  /** What the preview depends on. */
  input: unknown;
  preview: () => Promise<Preview>;
  make: (shown: string) => Promise<Result>;
  done: (result: Result) => ToastMessage;
}

export function useProposal<Preview, Result>(
  proposal: Proposal<Preview, Result>,
  first?: Preview,
): { figures: UseQueryResult<Preview>; making: UseMutationResult<Result, Error, string> } {
  const [round, setRound] = useState(0);
  const figures = useQuery({
    queryKey: ['proposal', useId(), round, proposal.input],
    queryFn: proposal.preview,
    initialData: round === 0 ? first : undefined,
    placeholderData: keepPreviousData,
    // Figures never change unannounced under the reader's eyes, nor outlive their dialog.
    staleTime: 'static',
    gcTime: 0,
  });
  const making = useMutation({
    mutationFn: proposal.make,
    onSuccess: (result) => toast(proposal.done(result)),
    onError(error) {
      if (hasCode(error, 'figures_changed')) setRound(round + 1);
    },
  });
  return { figures, making };
}
