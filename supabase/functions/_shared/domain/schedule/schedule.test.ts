import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays, eachDay, weekday } from '../island-date.ts';
import type { Closure } from './closure.ts';
import { schedule } from './schedule.ts';
import type { Booking, Service } from './service.ts';

/** Day 0 is Monday, 1 March 2027. */
const day = (n: number) => addDays('2027-03-01', n);
const WHOLE = { from: day(0), to: day(120) };
const workingDays = [1, 2, 3, 4, 5, 6];

const closing = (from: number, to: number, moveTo?: number, changes = {}): Closure => ({
  id: `${from} to ${to}`,
  from: day(from),
  to: day(to),
  moveTo: moveTo === undefined ? null : day(moveTo),
  areaIds: null,
  creditCents: 0,
  createdAt: '2027-02-20T00:00:00Z',
  ...changes,
});

const sliding = (from: number, to = from, changes = {}) =>
  closing(from, to, undefined, { slideDays: workingDays, ...changes });

const booked = (kind: Booking['kind'], n: number): Booking => {
  return { kind, date: day(n), note: null, bookedAt: '2027-02-10T00:00:00Z', workingDays };
};

const served = (weekdays: number[], changes: Partial<Service> = {}): Service => ({
  periods: [{ from: day(0), to: null, areaId: 'here', driverId: null, weekdays }],
  holds: [],
  bookings: [],
  collectedOn: [],
  ...changes,
});

function firstTwoWeeks(service: Service, ...closures: Closure[]) {
  const days = eachDay(day(0), day(13));
  return schedule(
    { from: day(0), to: day(13) },
    closures,
  )(service)
    .map(({ date, skippedFor }) => `${days.indexOf(date)}${skippedFor ? ` ${skippedFor}` : ''}`)
    .join(', ');
}

describe('by example', () => {
  const mondays = served([1]);
  const starting = served([1], { bookings: [booked('first', 2)] });
  const withBulk = served([], { bookings: [booked('bulk', 5)] });
  const ending = served([], { periods: mondays.periods.map((each) => ({ ...each, to: day(7) })) });

  test.each<[string, Service, Closure[], string]>([
    ['regular pickups follow the first', starting, [], '2, 7'],
    ['a skip', mondays, [closing(0, 1)], '0 closure, 7'],
    ["another area's closure", mondays, [closing(0, 1, undefined, { areaIds: ['there'] })], '0, 7'],
    ['a move onto a regular day makes one stop', served([1, 3]), [closing(0, 0, 2)], '2, 7, 9'],
    ['a move to an earlier day', mondays, [closing(7, 7, 5)], '0, 5'],
    ['a move of a move', mondays, [closing(0, 0, 1), closing(1, 2, 3)], '3, 7'],
    [
      'a move comes before a skip of the same day',
      mondays,
      [closing(0, 1), closing(0, 0, 2)],
      '2, 7',
    ],
    ['moves in a circle', mondays, [closing(0, 0, 1), closing(1, 1, 0)], '1 closure, 7'],
    ['a move past the last day of service', ending, [closing(7, 7, 8)], '0, 7 closure'],
    [
      'a slide takes the rest of its week along',
      served([1, 2, 4]),
      [sliding(1)],
      '0, 2, 4, 7, 8, 10',
    ],
    ['and Saturday past Sunday', served([6]), [sliding(1)], '7, 12'],
    ['two days that slide', served([1, 2]), [sliding(0, 1)], '2, 3, 7, 8'],
    ['two slides in a week', served([2, 4]), [sliding(0), sliding(2)], '3, 5, 8, 10'],
    ['a day slides once', served([1, 3]), [sliding(0), sliding(0)], '1, 3, 7, 9'],
    ["another area's slide", served([3]), [sliding(0, 0, { areaIds: ['there'] })], '2, 9'],
    [
      'a slide onto a closed day',
      served([2, 3]),
      [sliding(0), closing(2, 2)],
      '2 closure, 3, 8, 9',
    ],
    ['a slide at noon', served([1, 2], { collectedOn: [day(0)] }), [sliding(0)], '0, 2, 7, 8'],
    ['a slide takes a booking along', withBulk, [sliding(3)], '7'],
    [
      'but not one booked since',
      withBulk,
      [sliding(3, 3, { createdAt: '2027-02-01T00:00:00Z' })],
      '5',
    ],
    [
      'nor the last pickup out of service',
      served([], { periods: served([3]).periods.map((each) => ({ ...each, to: day(2) })) }),
      [sliding(0)],
      '2',
    ],
    ['a skip delays a paid pickup, past Sunday', withBulk, [closing(5, 5)], '7'],
    ['a skip delays a first pickup', starting, [closing(2, 3)], '4, 7'],
    ['a first pickup follows a later move', starting, [closing(2, 2, 5)], '5, 7'],
    [
      'but keeps the promise of a form that knew the closure',
      starting,
      [closing(2, 2, 5, { createdAt: '2027-02-01T00:00:00Z' })],
      '3, 7',
    ],
  ])('%s', (_, service, closures, expected) => {
    expect(firstTwoWeeks(service, ...closures)).toBe(expected);
  });
});

describe('whatever the closures, holds and bookings', () => {
  const someDay = fc.nat(30);
  const closures = fc
    .array(
      fc.tuple(
        someDay,
        fc.nat(5),
        fc.option(someDay, { nil: undefined, freq: 3 }),
        fc.constantFrom(null, ['here'], ['there'], ['there', 'here']),
      ),
      { maxLength: 8 },
    )
    .map((list) =>
      list.map(([from, length, moveTo, areaIds], n) => {
        const isInside = moveTo !== undefined && from <= moveTo && moveTo <= from + length;
        const createdAt = `2027-02-2${n}T00:00:00Z`;
        const changes = { id: String(n), areaIds, createdAt };
        return closing(from, from + length, isInside ? undefined : moveTo, changes);
      }),
    );
  const services = fc
    .tuple(
      fc.subarray([1, 2, 3, 4, 5, 6, 7]),
      fc.array(fc.tuple(someDay, fc.nat(9)), { maxLength: 2 }),
      fc.array(someDay, { maxLength: 3 }),
    )
    .map(([weekdays, holds, extras]) =>
      served(weekdays, {
        holds: holds.map(([from, length]) => ({ from: day(from), to: day(from + length) })),
        bookings: extras.map((n, place) => ({ ...booked('extra', n), note: `extra ${place}` })),
      }),
    );

  const always = (holds: (service: Service, closures: Closure[]) => void) =>
    fc.assert(fc.property(services, closures, holds), { seed: 20270301, numRuns: 300 });
  const within = (date: string) => (range: { from: string; to: string }) =>
    range.from <= date && date <= range.to;
  const closedHere = (all: Closure[], date: string) =>
    all.filter(within(date)).filter(({ areaIds }) => areaIds?.includes('here') ?? true);

  test('no stop is on a closed or held day, and only those are skipped', () => {
    always((service, all) => {
      for (const { date, skippedFor } of schedule(WHOLE, all)(service)) {
        const closed = closedHere(all, date).length > 0 ? 'closure' : null;
        expect(skippedFor).toBe(service.holds.some(within(date)) ? 'hold' : closed);
      }
    });
  });

  test('no day has two stops, and each regular pickup is in exactly one', () => {
    always((service, all) => {
      const stops = schedule(WHOLE, all)({ ...service, bookings: [] });
      const isDue = (date: string) => service.periods[0]?.weekdays.includes(weekday(date));
      const movedAway = stops.flatMap(({ movedFrom }) => movedFrom);
      const stayed = stops.map(({ date }) => date).filter((date) => isDue(date));

      expect(new Set(stops.map(({ date }) => date)).size).toBe(stops.length);
      expect(new Set(movedAway).size).toBe(movedAway.length);
      expect(new Set([...movedAway, ...stayed])).toEqual(
        new Set(eachDay(WHOLE.from, WHOLE.to).filter(isDue)),
      );
      for (const date of movedAway) {
        expect(closedHere(all, date).some(({ moveTo }) => moveTo)).toBe(true);
        expect(stops.find((stop) => stop.date === date && !stop.skippedFor)).toBeUndefined();
      }
    });
  });

  test('each booked pickup is made exactly once, never early, unless the customer holds it', () => {
    always((service, all) => {
      const stops = schedule(WHOLE, all)(service);
      for (const { note, date } of service.bookings) {
        const [stop, ...others] = stops.filter(({ notes }) => notes.includes(String(note)));
        expect(others).toEqual([]);
        expect(stop?.skippedFor).not.toBe('closure');
        expect(stop && stop.date >= date).toBe(true);
      }
    });
  });

  test("a day's stop is the same whether one day or months are asked for", () => {
    always((service, all) => {
      const byDay = eachDay(day(0), day(40)).flatMap((date) =>
        schedule({ from: date, to: date }, all)(service),
      );
      expect(byDay).toEqual(schedule({ from: day(0), to: day(40) }, all)(service));
    });
  });
});
