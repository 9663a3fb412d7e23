import type { Day, Tap } from '@contract/driver/driver.ts';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/**
 * A photo waits in the same queue as the taps. Its bytes are in the `photos` store, under its id.
 * So are the photos of where the bins are, for as long as a kept day names them.
 */
export type PhoneTap =
  Tap | (Pick<Tap, 'id' | 'subscriptionId' | 'date' | 'at'> & { type: 'photo'; ofBins?: true });

export interface KeptTap {
  /**
   * Its position in the queue, which IndexedDB assigns. Phones hold taps under this name, so it
   * must stay.
   */
  turn?: number;
  driver: { id: string; name: string };
  /** The stop's address, to show with a refused tap after that day's list is gone. */
  place: string;
  tap: PhoneTap;
  /** Why the server would not take it. It is then shown, and not sent again. */
  refusal?: string;
}

export interface KeptDay {
  driverId: string;
  day: Day;
  /** How far the server's clock is ahead of the phone's. */
  clockOffsetMs: number;
}

interface Schema extends DBSchema {
  days: { key: string; value: KeptDay };
  taps: { key: number; value: KeptTap };
  // Safari has lost Blobs that were stored here, and never plain bytes.
  photos: { key: string; value: ArrayBuffer };
}

/** Opened for each task, because iOS drops a connection while the camera is in front. */
export async function onPhone<Result>(
  task: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Schema>('driver', 1, {
    upgrade(empty) {
      empty.createObjectStore('days', { keyPath: 'day.date' });
      empty.createObjectStore('taps', { keyPath: 'turn', autoIncrement: true });
      empty.createObjectStore('photos');
    },
  });
  try {
    return await task(database);
  } finally {
    database.close();
  }
}
