import type { ReactNode } from 'react';
import { useProposal, type Proposal } from '@/lib/use-proposal.ts';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { SkeletonLines } from '@/ui/skeleton.tsx';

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

export function ProposalDialog<Preview, Result>({
  proposal,
  first,
  fields,
  isEmpty,
  onDone,
  children,
  ...frame
}: ProposalDialogProps<Preview, Result>): ReactNode {
  const { preview, isLoading, isSaving, refusal, confirm } = useProposal(proposal, {
    first,
    onDone,
  });

  return (
    <ConfirmDialog
      {...frame}
      cancelLabel="Back"
      busy={isSaving}
      disabled={!preview || isLoading || isEmpty?.(preview)}
      error={refusal}
      onConfirm={confirm}
    >
      {fields}
      <section aria-label="What will happen" aria-busy={isLoading} className="space-y-3">
        {preview ? children(preview) : isLoading && <SkeletonLines />}
      </section>
    </ConfirmDialog>
  );
}
