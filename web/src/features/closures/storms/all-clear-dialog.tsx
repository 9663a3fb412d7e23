import type { Storm } from '@contract/closures/storms.ts';
import { GRACE_DAYS } from '@domain/deadlines.ts';
import { formatDate } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Row, Rows } from '@/ui/rows.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { reopening } from '../api/storm-proposals.ts';
import { ProposalDialog } from '../proposal-dialog.tsx';
import { WhoIsTold } from '../who-is-told.tsx';

interface AllClearDialogProps {
  storm: Storm;
  areas: Storm['areas'];
  onClose: () => void;
}

export function AllClearDialog({ storm, areas, onClose }: AllClearDialogProps): ReactNode {
  const [date, setDate] = useState(storm.firstDayToReopen);
  const only = areas.length === 1 ? areas[0] : undefined;

  return (
    <ProposalDialog
      title={`Reopen ${only?.name ?? plural(areas.length, 'area')}?`}
      confirmLabel="Give the All-Clear"
      proposal={reopening(storm.id, { areaIds: areas.map(({ id }) => id), date })}
      fields={
        <TextField
          label="First day with pickups"
          type="date"
          hint="It can be a day that has passed."
          value={date}
          onChange={({ target }) => setDate(target.value)}
        />
      }
      onDone={onClose}
      onClose={onClose}
    >
      {(preview) => (
        <>
          <WhoIsTold properties={preview.properties} ways={preview.ways} />
          <h3 className="font-semibold">Each is told their next pickup</h3>
          <Rows label="Next pickups">
            {preview.nextPickups.map(({ date: day, properties }) => (
              <Row key={day} title={day ? formatDate(day, 'day') : 'None due'}>
                {plural(properties, 'property', 'properties')}
              </Row>
            ))}
          </Rows>
          <p>
            {preview.date <= storm.from
              ? 'No day will have been closed, so this calls the storm off there.'
              : `Unpaid bills get their ${GRACE_DAYS} days of grace afresh from ${formatDate(preview.clearOn, 'day')}.`}
          </p>
          {preview.date < preview.clearOn && (
            <p>
              Stops since {formatDate(preview.date, 'day')} are not credited, and show as missed
              until you mark them on the board.
            </p>
          )}
        </>
      )}
    </ProposalDialog>
  );
}
