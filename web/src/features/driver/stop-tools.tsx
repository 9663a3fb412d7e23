import { MOST_BAGS, type DayStop } from '@contract/driver/driver.ts';
import { pinUrl } from '@domain/pin.ts';
import { Minus, Navigation, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import type { MarkStop } from './api/use-tap.ts';
import { bigButton } from './big-button.ts';
import { CashButton } from './cash-button.tsx';
import { halfTyped } from './phone/half-typed.ts';
import { PhotoButton } from './photo-button.tsx';
import { PinButton } from './pin-button.tsx';

export function StopTools({ stop, mark }: { stop: DayStop; mark: MarkStop }): ReactNode {
  const { latitude, longitude, extraBags } = stop;
  const pin = latitude !== null && longitude !== null && { latitude, longitude };
  const count = (more: number): void =>
    void mark(stop, (kept) => ({
      type: 'extra_bags',
      bags: Math.min(Math.max(kept.extraBags + more, 0), MOST_BAGS),
    }));

  return (
    <div className="grid grid-cols-2 gap-2">
      {/* Estates share their names with St. Thomas, so a map is never asked for an address. */}
      {pin ? (
        <a href={pinUrl(pin)} target="_blank" rel="noreferrer" className={bigButton()}>
          <Navigation /> Open in maps
        </a>
      ) : (
        <p className="grid place-items-center rounded-2xl border-2 border-dashed border-ink-400 px-2 text-center font-medium text-ink-700">
          No map pin yet
        </p>
      )}
      <PinButton hasPin={Boolean(pin)} onPin={(here) => mark(stop, { type: 'pin', ...here })} />
      <div
        role="group"
        aria-label="Extra bags"
        className="flex items-center justify-between max-[359px]:col-span-2"
      >
        <button
          type="button"
          aria-label="One bag fewer"
          disabled={extraBags === 0}
          className={bigButton('plain', 'w-12 shrink-0')}
          onClick={() => count(-1)}
        >
          <Minus />
        </button>
        <output className="px-1 text-center text-sm leading-tight font-bold">
          {plural(extraBags, 'extra bag')}
        </output>
        <button
          type="button"
          aria-label="One bag more"
          disabled={extraBags === MOST_BAGS}
          className={bigButton('plain', 'w-12 shrink-0')}
          onClick={() => count(1)}
        >
          <Plus />
        </button>
      </div>
      <PhotoButton
        label={stop.photoId ? 'Retake photo' : 'Take photo'}
        isDone={stop.photoId !== null}
        onPhoto={(jpeg) => mark(stop, { type: 'photo' }, jpeg)}
      />
      <PhotoButton
        label={stop.binPhotoId ? 'New bin photo' : 'Add bin photo'}
        onPhoto={(jpeg) => mark(stop, { type: 'photo', ofBins: true }, jpeg)}
      />
      <CashButton
        cents={stop.cashCents ?? 0}
        typed={halfTyped('cash', stop)}
        onCash={(amountCents) => mark(stop, { type: 'cash', amountCents })}
      />
    </div>
  );
}
