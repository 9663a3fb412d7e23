import type { DayStop } from '@contract/driver/driver.ts';
import type { ReactNode } from 'react';
import { PhoneLink } from '@/ui/contact-links.tsx';
import { Picture } from '@/ui/picture.tsx';
import { useKeptBinPhoto } from './api/use-bin-photos.ts';

function Detail({ label, children }: { label: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div>
      <dt className="text-sm font-bold text-ink-700">{label}</dt>
      <dd className="text-lg leading-snug font-medium whitespace-pre-line">{children}</dd>
    </div>
  );
}

function BinPhoto({ id }: { id: string }): ReactNode {
  const jpeg = useKeptBinPhoto(id).data;
  if (jpeg === null) return 'A photo comes as soon as there is signal.';
  return (
    <div className="h-48">
      {jpeg && (
        <Picture
          jpeg={jpeg}
          alt="Where the bins are"
          className="h-full rounded-xl object-contain"
        />
      )}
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
      <Detail label="From the office">{stop.sentBack?.note}</Detail>
      <Detail label="Booked">{stop.bookingNotes.join('\n')}</Detail>
      <Detail label="Bins">{stop.binLocation}</Detail>
      <Detail label="Where they are">{stop.binPhotoId && <BinPhoto id={stop.binPhotoId} />}</Detail>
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
