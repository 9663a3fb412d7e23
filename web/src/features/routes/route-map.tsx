import type { RouteStop } from '@contract/routes/routes.ts';
import type { TileChoice } from '@domain/map-tiles.ts';
import type { Pin } from '@domain/pin.ts';
import { useState, type ReactNode } from 'react';
import { messageOf } from '@/lib/api-error.ts';
import { useMay } from '@/lib/use-may.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { OffIslandQuestion } from '@/ui/map/off-island-question.tsx';
import { PinMap, type MapPin } from '@/ui/map/pin-map.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { useMovePin } from './api/use-move-pin.ts';

/** The stops in their order. A pin that is dragged waits to be saved, since a slip is easy. */
export function RouteMap({ stops, tiles }: { stops: RouteStop[]; tiles: TileChoice }): ReactNode {
  const mayEdit = useMay()('customers');
  const save = useMovePin();
  const [moving, setMoving] = useState<{ id: string; pin?: Pin }>();
  const stop = stops.find(({ subscriptionId }) => subscriptionId === moving?.id);
  const movedTo = moving?.pin;
  const unpinned = stops.filter(({ pin }) => !pin);
  const pins = stops.flatMap((each, index): MapPin[] => {
    const pin = (each === stop && movedTo) || each.pin;
    const tone = each === stop ? 'bad' : each.isPlaced ? 'plain' : 'new';
    return pin
      ? [{ ...pin, id: each.subscriptionId, number: index + 1, title: each.address, tone }]
      : [];
  });

  function finish(): void {
    save.reset();
    setMoving(undefined);
  }

  return (
    <div className="space-y-3">
      <PinMap
        label="Map of the route"
        pins={pins}
        tiles={tiles}
        onMove={mayEdit ? (id, pin) => setMoving({ id, pin }) : undefined}
        onPress={(pin) => setMoving(moving && { ...moving, pin })}
      />
      <OffIslandQuestion pin={movedTo} />
      {stop && movedTo ? (
        <Callout
          tone={save.isError ? 'danger' : 'warning'}
          action={
            <div className="flex gap-2">
              <Button variant="secondary" size="sm" onClick={finish}>
                Put It Back
              </Button>
              <Button
                size="sm"
                busy={save.isPending}
                onClick={() => save.mutate({ stop, pin: movedTo }, { onSuccess: finish })}
              >
                Save Pin
              </Button>
            </div>
          }
        >
          The pin of {stop.address} is not saved yet. {save.isError && messageOf(save.error)}
        </Callout>
      ) : (
        mayEdit && (
          <p className="text-sm text-ink-600">
            Drag a pin to correct it, or use the arrow keys on it.
          </p>
        )
      )}
      {mayEdit && unpinned.length > 0 && (
        <SelectField
          label={`Stops without a pin (${unpinned.length})`}
          hint="Choose one, then press where it is on the map."
          value={stop && !stop.pin ? stop.subscriptionId : ''}
          onChange={({ target }) => setMoving({ id: target.value })}
        >
          <option value="">Choose a stop</option>
          {unpinned.map(({ subscriptionId, address }) => (
            <option key={subscriptionId} value={subscriptionId}>
              {address}
            </option>
          ))}
        </SelectField>
      )}
    </div>
  );
}
