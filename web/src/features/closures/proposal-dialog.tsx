import type { ReactNode } from 'react';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { SkeletonLines } from '@/ui/skeleton.tsx';
import { useProposal, type Proposal } from './api/use-proposal.ts';

interface ProposalDialogProps<Preview, Result> {
  title: string;
  confirmLabel: string;
  danger?: boolean;
  proposal: Proposal<Preview, Result>;
  /** Its preview, if a form has already asked for it. */
  first?: Preview;
  /** Inputs, which stay while the figures load. */
  fields?: ReactNode;
  isEmpty?: (preview: Preview) => boolean;
  onDone: () => void;
  onClose: () => void;
  children: (preview: Preview) => ReactNode;
}

export function ProposalDialog<Preview extends { shown: string }, Result>({
  proposal,
  first,
  fields,
  isEmpty,
  onDone,
  children,
  ...frame
}: ProposalDialogProps<Preview, Result>): ReactNode {
  const { figures, making } = useProposal(proposal, first);
  const preview = figures.isError ? undefined : figures.data;

  return (
    <ConfirmDialog
      {...frame}
      cancelLabel="Back"
      busy={making.isPending}
      disabled={!preview || figures.isFetching || isEmpty?.(preview)}
      error={figures.error ?? making.error}
      onConfirm={() => {
        if (preview) making.mutate(preview.shown, { onSuccess: onDone });
      }}
    >
      {fields}
      <section aria-label="What will happen" aria-busy={figures.isFetching} className="space-y-3">
        {preview ? children(preview) : figures.isPending && <SkeletonLines />}
      </section>
    </ConfirmDialog>
  );
}
