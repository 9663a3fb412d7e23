import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';

interface ShareBarsProps {
  title: string;
  colour: string;
  format: (value: number) => string;
  shares: { name: string; value: number }[];
}

/** Parts of a whole, each with its figure written out. */
export function ShareBars({ title, colour, format, shares }: ShareBarsProps): ReactNode {
  const titleId = useId();
  const highest = Math.max(1, ...shares.map(({ value }) => value));
  return (
    <div className="min-w-0 text-sm">
      <h3 id={titleId} className="font-semibold text-ink-900">
        {title}
      </h3>
      <ul aria-labelledby={titleId}>
        {shares.map(({ name, value }, place) => (
          <li key={place} className="mt-2.5">
            <p className="flex justify-between gap-4">
              <span className="min-w-0 wrap-anywhere">{name}</span>
              <span className="font-medium tabular-nums">{format(value)}</span>
            </p>
            <div aria-hidden className="mt-1 h-2 rounded-full bg-sand-100">
              <div
                className={clsx('h-full rounded-full', colour)}
                style={{ width: `${(100 * Math.max(0, value)) / highest}%` }}
              />
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
