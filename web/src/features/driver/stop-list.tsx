import type { Day, DayStop } from '@contract/driver/driver.ts';
import { useCallback, useState, type ReactNode } from 'react';
import type { Mark, MarkStop } from './api/use-tap.ts';
import type { KeptTap } from './phone/database.ts';
import { StopDetails } from './stop-details.tsx';
import { StopItem } from './stop-item.tsx';
import { StopTools } from './stop-tools.tsx';
import { ThumbBar } from './thumb-bar.tsx';
import { useOpenStop } from './use-open-stop.ts';

interface StopListProps {
  day: Day;
  unsent: KeptTap[];
  mark: MarkStop;
  /** Stands above the first stop. */
  children: ReactNode;
}

export function StopList({ day, unsent, mark, children }: StopListProps): ReactNode {
  const { stops, areas } = day;
  const { stop: openStop, open, openNext } = useOpenStop(stops);
  const [lastId, setLastId] = useState<string>();
  const last = stops.find((stop) => stop.subscriptionId === lastId && stop.status !== 'scheduled');
  const unsentIds = new Set(unsent.map(({ tap }) => tap.date === day.date && tap.subscriptionId));

  async function finish(stop: DayStop, outcome: Mark): Promise<void> {
    if (!(await mark(stop, outcome))) return;
    setLastId(stop.subscriptionId);
    openNext(stop);
  }

  const choose = useCallback(
    (stop: DayStop) => {
      setLastId(undefined);
      open(stop);
    },
    [open],
  );

  async function undo(stop: DayStop): Promise<void> {
    if (await mark(stop, { type: 'undo' })) open(stop);
  }

  function areaStartingAt(index: number): string | undefined {
    const areaId = stops[index]?.areaId;
    if (stops[index - 1]?.areaId === areaId) return undefined;
    return areas.find(({ id }) => id === areaId)?.name;
  }

  return (
    <>
      <div className="min-h-0 grow overflow-y-auto overscroll-contain">
        <div className="mx-auto max-w-xl space-y-2 p-2">
          {children}
          <ol aria-label="Today's stops" className="space-y-2">
            {stops.map((stop, index) => (
              <StopItem
                key={stop.subscriptionId}
                stop={stop}
                number={index + 1}
                areaName={areaStartingAt(index)}
                isOpen={stop === openStop}
                isUnsent={unsentIds.has(stop.subscriptionId)}
                onOpen={choose}
              >
                {stop === openStop && (
                  <div className="space-y-3 px-3 pb-3">
                    <StopDetails stop={stop} />
                    <StopTools stop={stop} mark={mark} />
                  </div>
                )}
              </StopItem>
            ))}
          </ol>
        </div>
      </div>
      <ThumbBar
        stop={openStop}
        last={last}
        onFinish={(stop, outcome) => void finish(stop, outcome)}
        onUndo={(stop) => void undo(stop)}
        onNext={() => openNext(openStop)}
      />
    </>
  );
}
