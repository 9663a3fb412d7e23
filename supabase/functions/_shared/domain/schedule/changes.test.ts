import { expect, test } from 'vitest';
import { changesFor } from './changes.ts';

const now = '2027-03-01T14:00:00Z';
const terms = { areaIds: null, creditCents: 0, createdAt: now };

function onTuesdays(id: string, period = {}, holds: { from: string; to: string }[] = []) {
  const periods = [
    { from: '2027-01-01', to: null, areaId: 'here', driverId: null, weekdays: [2], ...period },
  ];
  return {
    id,
    periods,
    holds,
    bookings: [],
    collectedOn: [],
    records: [],
    storedThrough: '2027-02-28',
  };
}

test('a closure affects each neighbour by their own dates', () => {
  const storm = {
    ...terms,
    id: 'storm',
    from: '2027-03-09',
    to: '2027-03-16',
    moveTo: null,
    creditCents: 500,
  };
  const services = [
    onTuesdays('old'),
    onTuesdays('also old', { from: '2026-06-01' }),
    onTuesdays('new', { from: '2027-03-10' }),
    onTuesdays('leaving', { to: '2027-03-10' }),
    onTuesdays('away', {}, [{ from: '2027-03-01', to: '2027-03-31' }]),
    { ...onTuesdays('suspended'), suspensions: [{ from: '2027-03-01', to: null }] },
  ];
  const both = {
    dropped: ['2027-03-09', '2027-03-16'],
    nextPickup: '2027-03-23',
    creditCents: 1000,
  };

  expect(changesFor({ now, closures: [], services }, storm, [storm])).toMatchObject([
    { subscriptionId: 'old', ...both },
    { subscriptionId: 'also old', ...both },
    { subscriptionId: 'new', dropped: ['2027-03-16'], creditCents: 500 },
    { subscriptionId: 'leaving', dropped: ['2027-03-09'], nextPickup: null },
  ]);
});

test('moving a day again tells of the day that it had been moved to', () => {
  const early = {
    ...terms,
    id: 'early',
    from: '2027-03-09',
    to: '2027-03-09',
    moveTo: '2027-03-06',
  };
  const late = { ...early, id: 'late', moveTo: '2027-03-11', createdAt: '2027-03-01T15:00:00Z' };
  const facts = { now, closures: [early], services: [onTuesdays('old')] };

  expect(changesFor(facts, late, [early, late])).toMatchObject([
    { dropped: ['2027-03-06'], added: ['2027-03-11'] },
  ]);
});

test('a slide names each day on which the truck now comes', () => {
  const days = { from: '2027-03-09', to: '2027-03-09', moveTo: null };
  const slide = { ...terms, ...days, id: 'slide', slideDays: [1, 2, 3, 4, 5] };
  const services = [onTuesdays('and Wednesdays', { weekdays: [2, 3] })];

  expect(changesFor({ now, closures: [], services }, slide, [slide])).toMatchObject([
    { dropped: ['2027-03-09'], added: ['2027-03-10', '2027-03-11'] },
  ]);
});
