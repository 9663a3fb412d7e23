import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** Filled in by the build. No answer of the API is among them. */
declare const DRIVER_FILES: PrecacheEntry[];
declare function skipWaiting(): Promise<void>;

precacheAndRoute(DRIVER_FILES);
registerRoute(new NavigationRoute(createHandlerBoundToURL('/driver')));
clientsClaim();

// A new version waits until the driver chooses to update, since activating it deletes files that an
// open page still needs.
addEventListener('message', (event) => {
  if (event.data === 'take-over') void skipWaiting();
});
