import { MAX_TAPS } from '@contract/driver/driver.ts';
import type { KeptTap } from './database.ts';

/** What goes in the next request: one photo, or the taps up to the next photo. */
export function nextBatch(queue: KeptTap[]): KeptTap[] {
  const firstPhoto = queue.findIndex(({ tap }) => tap.type === 'photo');
  const length = firstPhoto === -1 ? queue.length : Math.max(firstPhoto, 1);
  return queue.slice(0, Math.min(length, MAX_TAPS));
}

/**
 * The taps that can be sent while photos cannot. An undo must follow its stop's photo, so it and
 * that stop's later taps wait.
 */
export function withoutPhotos(queue: KeptTap[]): KeptTap[] {
  const withPhoto = new Set<string>();
  const waiting = new Set<string>();
  return queue.filter(({ tap }) => {
    const stop = `${tap.subscriptionId} ${tap.date}`;
    if (tap.type === 'photo') withPhoto.add(stop);
    if (tap.type === 'undo' && withPhoto.has(stop)) waiting.add(stop);
    return tap.type !== 'photo' && !waiting.has(stop);
  });
}
