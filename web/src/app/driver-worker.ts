import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** Filled in by the build. Of the API's answers, only the owner's icons are among them. */
declare const DRIVER_FILES: PrecacheEntry[];
declare const BRANDED_FILES: PrecacheEntry[];
declare function skipWaiting(): Promise<void>;

precacheAndRoute([...DRIVER_FILES, ...BRANDED_FILES]);
registerRoute(new NavigationRoute(createHandlerBoundToURL('/driver')));
clientsClaim();

// A new version waits until the driver chooses to update, since activating it deletes files that an
// open page still needs.
addEventListener('message', (event) => {
  if (event.data === 'take-over') void skipWaiting();
});
