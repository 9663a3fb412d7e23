import type { DayStop } from '@contract/driver/driver.ts';
import { clsx } from 'clsx';
import { memo, useEffect, useRef, type ReactNode } from 'react';
import { StopHeading } from './stop-heading.tsx';

interface StopItemProps {
  stop: DayStop;
  number: number;
  /** Given to the first stop of each area. */
  areaName?: string;
  isOpen: boolean;
  isUnsent: boolean;
  onOpen: (stop: DayStop) => void;
  /** What the open stop shows under its heading. */
  children: ReactNode;
}

/** A day can have hundreds, and a tap changes two. */
export const StopItem = memo(function StopItem({
  areaName,
  onOpen,
  children,
  ...heading
}: StopItemProps): ReactNode {
  const { stop, number, isOpen } = heading;
  const item = useRef<HTMLLIElement>(null);

  // Scrolls an opened stop into view. The first stop is moved no further than needed, so that the office's
  // notices above it stay visible.
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: number === 1 ? 'nearest' : 'start' });
  }, [isOpen, number]);

  return (
    <li ref={item} aria-current={isOpen ? 'step' : undefined} className="scroll-mt-2">
      {areaName && (
        <p className="px-1 pt-1 pb-1.5 font-display text-lg font-semibold">{areaName}</p>
      )}
      <div
        className={clsx(
          'rounded-2xl border-2 bg-white',
          isOpen ? 'border-ink-900' : 'border-ink-200',
        )}
      >
        <h2>
          <button
            type="button"
            aria-expanded={isOpen}
            onClick={() => onOpen(stop)}
            className="flex min-h-16 w-full items-center gap-3 rounded-2xl px-3 py-2 text-left"
          >
            <StopHeading {...heading} />
          </button>
        </h2>
        {children}
      </div>
    </li>
  );
});
