import type { Storm } from '@contract/closures/storms.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { useCloseAreaAgain } from '../api/use-close-area-again.ts';
import { AllClearDialog } from './all-clear-dialog.tsx';
import { CreditsDialog } from './credits-dialog.tsx';
import { EditStormDialog } from './edit-storm-dialog.tsx';

type Area = Storm['areas'][number];

interface AreaRowProps {
  stormId: string;
  area: Area;
  today: string;
  onReopen: () => void;
}

function AreaRow({ stormId, area, today, onReopen }: AreaRowProps): ReactNode {
  const closeAgain = useCloseAreaAgain(stormId, area.id);
  const { name, properties, reopensOn, resumedOn } = area;
  const state = reopensOn
    ? `${reopensOn > today ? 'Reopens' : 'Reopened'} ${formatDate(resumedOn ?? reopensOn, 'shortDay')}`
    : 'Closed';

  return (
    <Row title={name} detail={`${state} · ${plural(properties, 'property', 'properties')}`}>
      {!reopensOn && (
        <Button
          variant="secondary"
          size="sm"
          aria-haspopup="dialog"
          aria-label={`Reopen ${name}`}
          onClick={onReopen}
        >
          Reopen
        </Button>
      )}
      {reopensOn && reopensOn >= today && (
        <ConfirmButton
          variant="quiet"
          label="Close Again"
          title={`Close ${name} again?`}
          action={closeAgain}
        >
          Its all-clear is taken back, and its customers are told that there are no pickups until
          further notice.
        </ConfirmButton>
      )}
    </Row>
  );
}

function creditsOf({ creditedCents, creditsWaiting }: Storm): string {
  if (creditedCents === 0) return 'No lost pickup is credited yet.';
  const waiting =
    creditsWaiting > 0
      ? ` Still to be posted: ${plural(creditsWaiting, 'property', 'properties')}.`
      : '';
  return `${formatMoney(creditedCents)} is credited so far.${waiting}`;
}

export function StormCard({ storm, today }: { storm: Storm; today: string }): ReactNode {
  const [reopening, setReopening] = useState<Area[]>();
  const closed = storm.areas.filter(({ reopensOn }) => !reopensOn);
  const held = `Late fees${storm.holdsCards ? ', the reminder ladder and card charges' : ' and the reminder ladder'} are held in each area until it reopens.`;

  return (
    <Card
      title={`Storm of ${formatDate(storm.from)}`}
      description={storm.status === 'on' && held}
      actions={
        <>
          {storm.status === 'on' ? (
            <Badge tone="red">On</Badge>
          ) : (
            <Badge>{storm.status === 'over' ? 'Over' : 'Called off'}</Badge>
          )}
          {storm.status === 'on' && (
            <DialogButton label="Edit" variant="quiet">
              {(close) => <EditStormDialog storm={storm} onClose={close} />}
            </DialogButton>
          )}
        </>
      }
    >
      <p className="mb-4 rounded-xl bg-sand-100 px-4 py-3 text-[0.9375rem] wrap-anywhere whitespace-pre-line text-ink-800">
        {storm.message}
      </p>
      <Rows label="Areas">
        {storm.areas.map((area) => (
          <AreaRow
            key={area.id}
            stormId={storm.id}
            area={area}
            today={today}
            onReopen={() => setReopening([area])}
          />
        ))}
      </Rows>
      {storm.status !== 'called-off' && (
        <div className="mt-4 flex flex-wrap items-center gap-2 border-t border-sand-200 pt-4">
          <p className="grow basis-48 text-sm text-ink-600">{creditsOf(storm)}</p>
          <DialogButton label="Credit Lost Pickups" needs="payments">
            {(close) => <CreditsDialog stormId={storm.id} onClose={close} />}
          </DialogButton>
          {closed.length > 1 && (
            <Button size="sm" aria-haspopup="dialog" onClick={() => setReopening(closed)}>
              Reopen All
            </Button>
          )}
        </div>
      )}
      {reopening && (
        <AllClearDialog storm={storm} areas={reopening} onClose={() => setReopening(undefined)} />
      )}
    </Card>
  );
}
