import type { Day } from '@contract/driver/driver.ts';
import { onPhone } from './database.ts';

const photosOf = (days: { day: Day }[]): { subscriptionId: string; photoId: string }[] =>
  days.flatMap(({ day }) =>
    day.stops.flatMap(({ subscriptionId, binPhotoId }) =>
      binPhotoId ? { subscriptionId, photoId: binPhotoId } : [],
    ),
  );

/** Deletes the photos that neither a kept day nor a tap needs. Gives those still to fetch, today's first. */
export function tidyPhotos(): Promise<ReturnType<typeof photosOf>> {
  return onPhone(async (database) => {
    const change = database.transaction(['days', 'taps', 'photos'], 'readwrite');
    const photos = change.objectStore('photos');
    const wanted = new Map(
      photosOf(await change.objectStore('days').getAll()).map((photo) => [photo.photoId, photo]),
    );
    const tapIds = new Set((await change.objectStore('taps').getAll()).map(({ tap }) => tap.id));
    for (const id of await photos.getAllKeys()) {
      if (!wanted.delete(id) && !tapIds.has(id)) await photos.delete(id);
    }
    await change.done;
    return [...wanted.values()];
  });
}

export function keepBinPhoto(id: string, jpeg: ArrayBuffer): Promise<unknown> {
  return onPhone((database) => database.put('photos', jpeg, id));
}
