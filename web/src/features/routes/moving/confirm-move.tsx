import type { MovePreview, RouteMove } from '@contract/routes/moves.ts';
import { formatDate } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { useProposal } from '@/lib/use-proposal.ts';
import { Badge } from '@/ui/badge.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { SkeletonLines } from '@/ui/skeleton.tsx';
import { moving } from '../api/moving.ts';
import { describeDays } from '../describe-days.ts';

function describe({
  routeName,
  pickupDays,
  nextPickup,
}: MovePreview['groups'][number]['before']): string {
  const next = nextPickup ? `next on ${formatDate(nextPickup, 'shortDay')}` : 'no pickup ahead';
  return `${routeName ?? 'No route'} · ${describeDays(pickupDays)} · ${next}`;
}

interface ConfirmMoveProps {
  move: RouteMove;
  onBack: () => void;
  onDone: () => void;
}

export function ConfirmMove({ move, onBack, onDone }: ConfirmMoveProps): ReactNode {
  const [isCorrection, setCorrection] = useState(false);
  const proposal = moving(move, isCorrection);
  const { preview, isLoading, isSaving, refusal, confirm } = useProposal(proposal, { onDone });

  return (
    <ConfirmDialog
      title="Move them, from today?"
      confirmLabel={isCorrection ? 'Move' : 'Move and Tell Them'}
      cancelLabel="Go Back"
      busy={isLoading || isSaving}
      disabled={!preview?.groups.length}
      error={refusal}
      onConfirm={confirm}
      onClose={onBack}
    >
      {!preview && isLoading && <SkeletonLines />}
      {preview && (
        <section
          aria-label="What will happen"
          className="space-y-2 rounded-xl bg-sand-100 px-4 py-3"
        >
          <Rows>
            {preview.groups.map(({ count, addresses, before, after, isShort }) => (
              <Row
                key={JSON.stringify([before, after, isShort])}
                title={`${plural(count, 'stop')}: ${describe(after)}`}
                detail={
                  <>
                    <p>Now: {describe(before)}</p>
                    <p>
                      {addresses.join('; ')}
                      {count > addresses.length && ` and ${count - addresses.length} more`}
                    </p>
                    {isShort && <Badge tone="red">Too few days for the plan</Badge>}
                  </>
                }
              />
            ))}
          </Rows>
          {preview.unchanged > 0 && (
            <p className="text-sm">Nothing changes for {plural(preview.unchanged, 'stop')}.</p>
          )}
        </section>
      )}
      <Checkbox
        label="This is a correction: tell nobody"
        checked={isCorrection}
        onChange={({ target }) => setCorrection(target.checked)}
      />
    </ConfirmDialog>
  );
}
