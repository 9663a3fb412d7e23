import { foldWords } from '../../../domain/fold-words.ts';
import { fullName, nameKey } from '../rows/read-names.ts';
import type { Values } from './stored.ts';

export type Identity = Pick<
  Values,
  'firstName' | 'lastName' | 'email' | 'address' | 'estate' | 'villaName'
>;

/** Who and where, without case, accents or punctuation. */
export interface Keys {
  name: string;
  email: string;
  /** The e-mail address or, without one, the name. */
  person: string;
  address: string;
  /** Parcel and estate, without words that people add or leave out. */
  place: string;
  whole: string;
}

const FILLER = /\b(?:parcel|plot|lot|no|estate|est|st john|usvi|vi|0083[01])\b/g;

export const placeName = (name: string): string => foldWords(name).replace(/^estate /, '');

export function keysOf(identity: Identity): Keys {
  const name = nameKey(fullName(identity));
  const email = identity.email ?? '';
  const address = foldWords(identity.address) || identity.address;
  const estate = placeName(identity.estate ?? '');
  const located = address.includes(estate) ? address : `${address} ${estate}`;
  return {
    name,
    email,
    person: email || name,
    address,
    place: located.replace(FILLER, '').replace(/ +/g, ' ').trim() || address,
    whole: [name, email, located, foldWords(identity.villaName ?? '')].join('|'),
  };
}

/** Lists things by a key. One whose key is empty is in no list. */
export function indexBy<T>(
  things: Iterable<T>,
  keyOf: (thing: T) => string | null | undefined,
): Map<string, T[]> {
  const index = new Map<string, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (!key) continue;
    const list = index.get(key);
    if (list) list.push(thing);
    else index.set(key, [thing]);
  }
  return index;
}
