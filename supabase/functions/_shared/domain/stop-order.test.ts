import { expect, test } from 'vitest';
import { orderDriven, suggestPlace } from './stop-order.ts';

test.each([
  ['a whole day', ['dcba'], 'dcba'],
  ['a day with only some of the stops', ['ca'], 'cdab'],
  ['a stop that has left the route', ['bxa'], 'bcda'],
  ['two days, of which the later counts', ['dcba', 'bd'], 'badc'],
  ['no marks', [], 'abcd'],
])('the order driven, after %s', (_, days, expected) => {
  expect(
    orderDriven(
      [...'abcd'],
      days.map((day) => [...day]),
    ).join(''),
  ).toBe(expected);
});

const at = (subscriptionId: string, east: number | null, estate: string | null = null) => ({
  subscriptionId,
  estate,
  pin: east === null ? null : { latitude: 18.33, longitude: -64.79 + east / 1000 },
});
const road = [at('a', 0, 'Contant'), at('b', 10, 'Contant'), at('c', null), at('d', 20, 'Bethany')];

test.each([
  [at('new', 8), { side: 'before', neighbourId: 'b', metres: 211 }],
  [at('new', 12), { side: 'after', neighbourId: 'b', metres: 211 }],
  [at('new', -1), { side: 'before', neighbourId: 'a', metres: 105 }],
  [at('new', 21), { side: 'after', neighbourId: 'd', metres: 105 }],
  [at('new', null, 'CONTANT'), { side: 'after', neighbourId: 'b', metres: null }],
  [at('new', null, 'Emmaus'), null],
])('a new stop at %j is suggested %j', (stop, expected) => {
  expect(suggestPlace(stop, road)).toEqual(expected);
});
