import type { Day, DayStop } from '@contract/driver/driver.ts';
import { awaitsMark } from '@domain/schedule/marking.ts';
import { describeKinds } from '@domain/schedule/wording.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { ChoiceList } from '@/ui/choice-list.tsx';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { useMarkCollected } from '../api/use-mark-collected.ts';

interface MarkRestDialogProps {
  routeId: string;
  date: string;
  stops: DayStop[];
  onClose: () => void;
}

function MarkRestDialog({ routeId, date, stops, onClose }: MarkRestDialogProps): ReactNode {
  const mark = useMarkCollected(routeId, date);
  const [chosen, setChosen] = useState(stops.map(({ subscriptionId }) => subscriptionId));

  return (
    <ConfirmDialog
      title="Mark the Rest Collected"
      confirmLabel={`Mark ${plural(chosen.length, 'Stop')}`}
      disabled={chosen.length === 0}
      busy={mark.isPending}
      error={mark.error}
      onConfirm={() => mark.mutate(chosen, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>For a day driven on paper. Untick any stop that the sheet does not show as collected.</p>
      <ChoiceList
        label="Stops without a mark"
        choices={stops.map(({ subscriptionId, address, name, kinds }) => ({
          id: subscriptionId,
          label: address,
          detail: [name, describeKinds(kinds.filter((kind) => kind !== 'regular'))]
            .filter(Boolean)
            .join(' · '),
        }))}
        chosen={chosen}
        onChange={setChosen}
      />
    </ConfirmDialog>
  );
}

export function MarkRestButton({ routeId, day }: { routeId: string; day: Day }): ReactNode {
  const stops = day.stops.filter(awaitsMark);
  if (day.date > day.today || stops.length === 0) return null;
  return (
    <DialogButton label="Mark the Rest Collected">
      {(close) => (
        <MarkRestDialog routeId={routeId} date={day.date} stops={stops} onClose={close} />
      )}
    </DialogButton>
  );
}
