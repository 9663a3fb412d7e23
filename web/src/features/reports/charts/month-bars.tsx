import { formatDate } from '@domain/format-date.ts';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Tooltip, TooltipGroup } from '@/ui/tooltip.tsx';

interface Bar {
  month: string;
  value: number;
  /** Short enough to stand on the bar. */
  label: string;
  exact: string;
}

interface ColumnProps {
  bar: Bar;
  scale: number;
  /** The labels are too wide for a phone, which then shows only the highest. */
  needsRoom: boolean;
  colour: string;
}

function Column({
  bar: { month, value, label, exact },
  scale,
  needsRoom,
  colour,
}: ColumnProps): ReactNode {
  const name = formatDate(month, 'shortMonth');
  return (
    <Tooltip text={`${formatDate(month, 'month')}: ${exact}`}>
      <div>
        <div className="flex h-32 items-end border-b border-sand-300 px-[14%]">
          <div
            className={clsx('relative flex w-full justify-center rounded-t', colour)}
            style={{ height: `${(100 * Math.max(0, value)) / scale}%` }}
          >
            <span
              className={clsx(
                'absolute bottom-full pb-0.5 font-medium',
                needsRoom && '@max-sm:hidden',
              )}
            >
              {value !== 0 && label}
            </span>
          </div>
        </div>
        <p className="mt-1 @max-xs:hidden">{name}</p>
        <p className="mt-1 @xs:hidden">{name.charAt(0)}</p>
      </div>
    </Tooltip>
  );
}

interface MonthBarsProps {
  title: string;
  total: string;
  colour: string;
  /** The value of a bar of full height. */
  scale: number;
  bars: Bar[];
}

export function MonthBars({ title, total, colour, scale, bars }: MonthBarsProps): ReactNode {
  const highest = Math.max(1, ...bars.map(({ value }) => value));
  const isCrowded = bars.some(({ label }) => label.length > 3);
  return (
    <figure className="@container min-w-0">
      <figcaption className="flex flex-wrap justify-between gap-x-3 text-sm">
        <span className="font-semibold text-ink-900">{title}</span>
        <span className="text-ink-600">{total} in twelve months</span>
      </figcaption>
      {/* The table beside it gives the same figures to a screen reader. */}
      <div aria-hidden className="mt-7 grid grid-cols-12 text-center text-[0.6875rem] text-ink-600">
        <TooltipGroup>
          {bars.map((bar) => (
            <Column
              key={bar.month}
              bar={bar}
              scale={scale}
              needsRoom={isCrowded && bar.value !== highest}
              colour={colour}
            />
          ))}
        </TooltipGroup>
      </div>
    </figure>
  );
}
