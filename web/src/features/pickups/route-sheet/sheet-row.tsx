import type { DayStop } from '@contract/driver/driver.ts';
import { KIND_LABELS } from '@domain/schedule/wording.ts';
import { Square, SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { placeLine } from '@/lib/place-line.ts';

function Line({ label, text }: { label: string; text: string | null }): ReactNode {
  if (!text) return null;
  return (
    <p className="whitespace-pre-line">
      <strong>{label}:</strong> {text}
    </p>
  );
}

function Box({ label, ticked }: { label: string; ticked: boolean }): ReactNode {
  return (
    <p className="flex items-center gap-1.5 whitespace-nowrap">
      {ticked ? (
        <SquareCheck role="img" aria-label="Ticked" className="size-5" />
      ) : (
        <Square className="size-5" />
      )}
      {label}
    </p>
  );
}

export function SheetRow({ stop, number }: { stop: DayStop; number: number }): ReactNode {
  const special = stop.kinds.filter((kind) => kind !== 'regular').map((kind) => KIND_LABELS[kind]);

  return (
    <li className="grid break-inside-avoid grid-cols-[2rem_1fr] gap-x-3 gap-y-1 border-b border-ink-400 px-2 py-2 text-sm wrap-anywhere text-ink-900 sm:grid-cols-[2rem_2fr_3fr_8rem] print:text-xs">
      <p className="row-span-3 text-base font-bold tabular-nums sm:row-span-1">{number}</p>
      <div>
        <p className="text-base font-bold print:text-sm">{stop.address}</p>
        <p>{placeLine(stop)}</p>
        <p>{[stop.name, stop.phone].filter(Boolean).join(' · ')}</p>
      </div>
      <div>
        <p className="font-bold uppercase">{special.join(', ')}</p>
        <Line label="Booked" text={stop.bookingNotes.join('\n')} />
        <Line label="Gate code" text={stop.gateCode} />
        <Line label="Bins" text={stop.binLocation} />
        <Line label="Directions" text={stop.directions} />
        <Line label="Instructions" text={stop.instructions} />
      </div>
      <div className="flex flex-wrap content-start gap-x-4 gap-y-0.5 sm:flex-col">
        <Box label="Done" ticked={stop.status === 'collected'} />
        <Box label="Not collected" ticked={stop.reason !== null} />
        <p>Extra bags: {stop.extraBags || '____'}</p>
      </div>
    </li>
  );
}
