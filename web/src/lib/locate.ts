import type { Pin } from '@domain/pin.ts';

// A position from cell towers or Wi-Fi can be far off, and would send the next driver to the wrong
// place.
const WORST_ACCURACY_METRES = 100;

const OPTIONS = { enableHighAccuracy: true, maximumAge: 0, timeout: 30_000 };

/** Where the phone is. Fails with a message for its owner. */
export async function locate(): Promise<Pin> {
  const { coords } = await new Promise<GeolocationPosition>((found, failed) => {
    function explain(error: GeolocationPositionError): void {
      const message =
        error.code === error.PERMISSION_DENIED
          ? "Allow this site to use your location, in the phone's settings."
          : 'The phone could not find where it is. Try again under open sky.';
      failed(new Error(message));
    }
    navigator.geolocation.getCurrentPosition(found, explain, OPTIONS);
  });
  if (coords.accuracy > WORST_ACCURACY_METRES) {
    throw new Error('The phone only knows roughly where it is. Wait a moment and try again.');
  }
  return { latitude: coords.latitude, longitude: coords.longitude };
}
