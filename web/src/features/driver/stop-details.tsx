import type { DayStop } from '@contract/driver/driver.ts';
import type { ReactNode } from 'react';
import { PhoneLink } from '@/ui/contact-links.tsx';

function Detail({ label, children }: { label: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div>
      <dt className="text-sm font-bold text-ink-700">{label}</dt>
      <dd className="text-lg leading-snug font-medium whitespace-pre-line">{children}</dd>
    </div>
  );
}

export function StopDetails({ stop }: { stop: DayStop }): ReactNode {
  return (
    <dl className="space-y-2 wrap-anywhere">
      {stop.gateCode && (
        <div className="flex flex-wrap items-center justify-between gap-x-4 rounded-xl bg-sun-200 px-3 py-1.5">
          <dt className="font-bold">Gate code</dt>
          <dd className="text-3xl font-extrabold tracking-wide tabular-nums">{stop.gateCode}</dd>
        </div>
      )}
      <Detail label="Booked">{stop.bookingNotes.join('\n')}</Detail>
      <Detail label="Bins">{stop.binLocation}</Detail>
      <Detail label="Directions">{stop.directions}</Detail>
      <Detail label="Instructions">{stop.instructions}</Detail>
      <Detail label="Your note">{stop.note}</Detail>
      <Detail label="Customer">
        <span className="flex flex-wrap justify-between gap-x-3">
          {stop.name} {stop.phone && <PhoneLink phone={stop.phone} />}
        </span>
      </Detail>
    </dl>
  );
}
