import type { Area } from '@contract/settings/areas.ts';
import type { ClosureForm, ClosurePreview } from '@contract/closures/closures.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Callout } from '@/ui/callout.tsx';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { AffectedList } from './affected-list.tsx';
import { useCreateClosure } from './api/use-create-closure.ts';
import { describeClosure } from './describe-closure.ts';

interface PreviewDialogProps {
  closure: ClosureForm;
  areas: Area[];
  preview: ClosurePreview;
  onAnnounced: () => void;
  onClose: () => void;
}

export function PreviewDialog({
  closure,
  areas,
  preview,
  onAnnounced,
  onClose,
}: PreviewDialogProps): ReactNode {
  const create = useCreateClosure();
  const areaNames = areas.filter(({ id }) => closure.areaIds?.includes(id)).map(({ name }) => name);

  return (
    <ConfirmDialog
      title="Announce this closure?"
      confirmLabel="Announce Closure"
      cancelLabel="Back"
      busy={create.isPending}
      error={create.error}
      onConfirm={() => create.mutate(closure, { onSuccess: onAnnounced })}
      onClose={onClose}
    >
      <Callout
        tone="warning"
        title={describeClosure({ ...closure, moveTo: closure.moveTo ?? null, areaNames })}
      >
        <p className="whitespace-pre-line">{closure.message}</p>
      </Callout>
      <Facts className="grid-cols-3">
        <Fact label="Properties">{preview.affected.length}</Fact>
        <Fact label="Mails">{preview.mails}</Fact>
        <Fact label="Credit in all">{formatMoney(preview.creditCents)}</Fact>
      </Facts>
      <AffectedList affected={preview.affected} />
    </ConfirmDialog>
  );
}
