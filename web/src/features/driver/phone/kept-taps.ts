import type { TapResult } from '@contract/driver/driver.ts';
import { applyTap } from './apply-tap.ts';
import { onPhone, type KeptTap } from './database.ts';

/** Resolves once the tap is on the phone's disk. */
export function keepTap(kept: KeptTap, photo?: ArrayBuffer): Promise<KeptTap> {
  return onPhone(async (database) => {
    const change = database.transaction(['taps', 'photos'], 'readwrite', { durability: 'strict' });
    const [turn] = await Promise.all([
      change.objectStore('taps').add(kept),
      photo && change.objectStore('photos').add(photo, kept.tap.id),
      change.done,
    ]);
    return { ...kept, turn };
  });
}

/** Of every driver who has used the phone, oldest first. */
export async function readUnsent(): Promise<KeptTap[]> {
  const taps = await onPhone((database) => database.getAll('taps'));
  return taps.filter(({ refusal }) => refusal === undefined);
}

export function readPhoto(id: string): Promise<ArrayBuffer | undefined> {
  return onPhone((database) => database.get('photos', id));
}

/**
 * Takes an answered tap out of the queue and applies it to the stored day. One transaction does
 * both, so the stop never looks unmarked in between.
 */
export function recordTapResult(kept: KeptTap, { result, message }: TapResult): Promise<void> {
  return onPhone(async (database) => {
    const change = database.transaction(['taps', 'photos', 'days'], 'readwrite');
    const [taps, days] = [change.objectStore('taps'), change.objectStore('days')];
    const isOfBins = kept.tap.type === 'photo' && kept.tap.ofBins;
    if (!isOfBins) await change.objectStore('photos').delete(kept.tap.id);
    if (result === 'refused') {
      await taps.put({ ...kept, refusal: message ?? 'It was not accepted.' });
    } else {
      await taps.delete(IDBKeyRange.only(kept.turn));
      const keptDay = await days.get(kept.tap.date);
      if (keptDay) await days.put({ ...keptDay, day: applyTap(keptDay.day, kept.tap) });
    }
    await change.done;
  });
}

export function discardTap({ turn }: KeptTap): Promise<void> {
  return onPhone((database) => database.delete('taps', IDBKeyRange.only(turn)));
}
