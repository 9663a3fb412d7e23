import { expect, test } from 'vitest';
import { placeOf, type Asked, type Holdings } from './place.ts';

const holdings = {
  properties: [
    { id: 'home', accountId: 'own' },
    { id: 'villa', accountId: 'firm' },
    { id: 'cottage', accountId: 'firm' },
    { id: 'rented', accountId: 'landlord' },
  ],
  accounts: [{ id: 'own' }, { id: 'firm' }, { id: 'sold' }],
} as Holdings;

test.each<[Asked, string | undefined, string | undefined]>([
  [{}, 'home', 'own'],
  [{ lastId: 'cottage' }, 'cottage', 'firm'],
  [{ lastId: 'gone' }, 'home', 'own'],
  [{ subscriptionId: 'villa', lastId: 'home' }, 'villa', 'firm'],
  [{ subscriptionId: 'gone', lastId: 'home' }, undefined, 'own'],
  [{ subscriptionId: 'rented' }, 'rented', undefined],
  [{ accountId: 'firm', lastId: 'home' }, 'villa', 'firm'],
  [{ accountId: 'firm', lastId: 'cottage' }, 'cottage', 'firm'],
  [{ accountId: 'sold' }, undefined, 'sold'],
])('%j shows the property %s and the account %s', (asked, property, account) => {
  const place = placeOf(holdings, asked);
  expect([place.property?.id, place.account?.id]).toEqual([property, account]);
});
