import type { DayStop } from '@contract/driver/driver.ts';
import { ArrowDown, Check, Undo2 } from 'lucide-react';
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { dismissToast } from '@/lib/toast.ts';
import type { Mark } from './api/use-tap.ts';
import { bigButton } from './big-button.ts';
import { halfTyped } from './phone/half-typed.ts';
import { ReasonDialog } from './reason-dialog.tsx';

interface ThumbBarProps {
  /** The open stop. There is none once all are marked. */
  stop: DayStop | undefined;
  /** The stop that was marked last, for a quick undo. */
  last: DayStop | undefined;
  onFinish: (stop: DayStop, mark: Mark) => void;
  onUndo: (stop: DayStop) => void;
  onNext: () => void;
}

/**
 * Ignores the second click of a double click, which would mark the next stop: its button appears in
 * the same place.
 */
const once = (action: () => void) => (event: MouseEvent) => {
  if (event.detail < 2) action();
};

export function ThumbBar({ stop, last, onFinish, onUndo, onNext }: ThumbBarProps): ReactNode {
  const [asking, setAsking] = useState(() =>
    stop && halfTyped('note', stop).read() ? stop : undefined,
  );
  const isMarked = stop?.status !== 'scheduled';
  // The toast that follows a login would cover these buttons.
  useEffect(dismissToast, []);

  function stopAsking(about: DayStop): void {
    halfTyped('note', about).forget();
    setAsking(undefined);
  }

  return (
    <section aria-label="This stop" className="border-t-2 border-ink-900 bg-white">
      <div className="mx-auto max-w-xl px-3 pb-[max(0.75rem,env(safe-area-inset-bottom))]">
        <div className="flex min-h-12 items-center gap-2">
          <p role="status" className="min-w-0 grow truncate font-semibold">
            {last && `${last.status === 'collected' ? 'Done' : 'Not collected'}: ${last.address}`}
            {!last && stop && `${isMarked ? 'Marked' : 'Now'}: ${stop.address}`}
          </p>
          {last && (
            <button
              type="button"
              aria-label={`Undo ${last.address}`}
              onClick={once(() => onUndo(last))}
              className="flex min-h-11 shrink-0 items-center gap-1.5 px-2 text-lg font-bold underline"
            >
              <Undo2 className="size-5" /> Undo
            </button>
          )}
        </div>
        {stop ? (
          <div className="grid h-20 grid-cols-[2fr_3fr] gap-3 [@media(max-height:30rem)]:h-14">
            <button
              type="button"
              className={bigButton(isMarked ? 'plain' : 'warning', 'text-lg')}
              onClick={once(() => (isMarked ? onUndo(stop) : setAsking(stop)))}
            >
              {isMarked ? 'Undo' : 'Not collected'}
            </button>
            <button
              type="button"
              className={isMarked ? bigButton('dark', 'text-xl') : bigButton('go', 'text-3xl')}
              onClick={once(() =>
                isMarked ? onNext() : onFinish(stop, { type: 'done', bookingIds: stop.bookingIds }),
              )}
            >
              {isMarked ? <ArrowDown /> : <Check strokeWidth={3} />}{' '}
              {isMarked ? 'Next stop' : 'Done'}
            </button>
          </div>
        ) : (
          <p className="grid h-20 place-items-center rounded-2xl bg-hill-100 font-display text-2xl font-semibold text-hill-900">
            That was the last stop
          </p>
        )}
      </div>
      {asking && (
        <ReasonDialog
          typed={halfTyped('note', asking)}
          onClose={() => stopAsking(asking)}
          onChoose={(reason, note) => {
            stopAsking(asking);
            onFinish(asking, { type: 'not_collected', reason, note });
          }}
        />
      )}
    </section>
  );
}
