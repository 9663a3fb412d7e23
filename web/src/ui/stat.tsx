import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SURFACE } from './card.tsx';
import { Skeleton } from './skeleton.tsx';

interface StatProps {
  label: string;
  /** Undefined while it loads. */
  value: ReactNode;
  note?: string;
  /** The list behind the figure. */
  to?: string;
}

export function Stat({ label, value, note, to }: StatProps): ReactNode {
  const labelId = useId();
  return (
    <div
      role="group"
      aria-labelledby={labelId}
      aria-busy={value === undefined}
      className={clsx(SURFACE, 'relative flex flex-col p-3.5 sm:p-5', to && 'hover:border-sea-400')}
    >
      <p id={labelId} className="grow text-sm font-medium text-ink-700">
        {to ? (
          <Link to={to} className="after:absolute after:inset-0">
            {label}
            <ChevronRight className="absolute right-3 bottom-3.5 size-4 text-sea-600 sm:right-4 sm:bottom-5" />
          </Link>
        ) : (
          label
        )}
      </p>
      <div className="mt-1 flex h-9 items-center font-display text-xl font-semibold text-sea-900 min-[380px]:text-2xl xl:text-3xl">
        {value ?? <Skeleton className="h-7 w-16" />}
      </div>
      {note && <p className="text-xs text-ink-600">{note}</p>}
    </div>
  );
}
