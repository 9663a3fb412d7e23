import { sendPhoto, sendTaps, type TapResult } from '@contract/driver/driver.ts';
import { putBinPhoto } from '@contract/pickups/bin-photos.ts';
import { ApiError } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { request } from '@/lib/request.ts';
import { staffSession } from '@/lib/session.ts';
import type { KeptTap } from '../phone/database.ts';
import { readPhoto, readUnsent, recordTapResult } from '../phone/kept-taps.ts';
import { nextBatch, withoutPhotos } from '../phone/next-batch.ts';

const WORTH_REPEATING = [401, 408, 429];

/**
 * Whether our API refused the tap. Only its errors carry a code, so a public Wi-Fi's login page
 * does not count.
 */
function isRefusal(error: unknown): error is ApiError {
  if (!(error instanceof ApiError) || error.code === undefined) return false;
  return error.status < 500 && !WORTH_REPEATING.includes(error.status);
}

async function post(batch: KeptTap[]): Promise<TapResult[]> {
  const taps = batch.map(({ tap }) => tap);
  const [first] = taps;
  if (first?.type !== 'photo') {
    return call(sendTaps, { body: { taps: taps.filter((tap) => tap.type !== 'photo') } });
  }

  const { id, subscriptionId, date, at } = first;
  const body = new Blob([(await readPhoto(id)) ?? ''], { type: 'image/jpeg' });
  if (first.ofBins) {
    const params = { subscriptionId, photoId: id };
    await staffSession.authorise((token) => request(putBinPhoto, { params, body }, token));
    return [{ id, result: 'recorded', message: null }];
  }
  const params = { subscriptionId, date, photoId: id };
  return [await call(sendPhoto, { params, query: { at }, body })];
}

async function deliver(batch: KeptTap[]): Promise<void> {
  const results = await post(batch).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    // One bad tap spoils a whole request, so each is then tried alone.
    if (batch.length > 1) return null;
    const message = error.reason ?? null;
    return batch.map(({ tap }): TapResult => ({ id: tap.id, result: 'refused', message }));
  });

  for (const kept of batch) {
    const result = results?.find(({ id }) => id === kept.tap.id);
    if (result) await recordTapResult(kept, result);
    else if (results) throw new Error('The answer left out a tap');
    else await deliver([kept]);
  }
}

/**
 * Sends a driver's taps, oldest first. Each stays on the phone until the server has answered for
 * it, and the server knows it by its id, so a lost answer costs only a second try.
 */
export async function sendUnsent(driverId: string, onProgress: () => void): Promise<void> {
  let photoFailure: ApiError | undefined;

  while (staffSession.person()?.id === driverId) {
    const line = (await readUnsent()).filter(({ driver }) => driver.id === driverId);
    const batch = nextBatch(photoFailure ? withoutPhotos(line) : line);
    if (batch.length === 0) break;
    try {
      await deliver(batch);
    } catch (error) {
      // Photo storage can fail while the database works. The other taps then go ahead, so that the
      // office still sees the day's progress.
      const isPhoto = batch[0]?.tap.type === 'photo';
      if (!(isPhoto && error instanceof ApiError && error.status >= 500)) throw error;
      photoFailure = error;
    }
    onProgress();
  }
  if (photoFailure) throw photoFailure;
}
