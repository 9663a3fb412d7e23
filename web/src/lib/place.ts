import { isStJohn } from '@domain/brand.ts';
import { isOnStJohn, type Pin } from '@domain/pin.ts';

/** The build writes the business's place into every page, so a driver has it with no signal. */
export function servesStJohn(): boolean {
  const place = document.querySelector('meta[name="geo.placename"]')?.getAttribute('content');
  return !place || isStJohn({ place });
}

/** The product knows the coast of no other island. */
export function isOffIsland(pin: Pin): boolean {
  return servesStJohn() && !isOnStJohn(pin);
}
