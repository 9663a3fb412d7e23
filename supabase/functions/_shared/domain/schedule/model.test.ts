import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Closure } from './closure.ts';
import { schedule } from './schedule.ts';
import type { Booking, Service, ServicePeriod } from './service.ts';

// The model knows a day only as a number, with day 0 a Monday, and shares no code with the schedule.
// 2020, 2026 and 2032 have 53 weeks, and 2027 has 52.
const MONDAYS = ['2020-11-30', '2026-11-30', '2027-11-29', '2032-11-29'];
const WEEKS = 10;
const LAST = WEEKS * 7 + 40;
const WORKING = [1, 2, 3, 4, 5, 6];

const someDay = fc.nat(WEEKS * 7 - 1);
const plan = fc.record({
  weekdays: fc.subarray([1, 2, 3, 4, 5, 6, 7], { minLength: 1, maxLength: 3 }),
  everyWeeks: fc.constantFrom(0, 1, 2, 2, 4),
});
const closing = fc.record({
  action: fc.constantFrom('skip', 'move', 'slide'),
  days: fc.tuple(fc.nat(6), fc.nat(2)),
  movesTo: fc.nat(13),
  isHere: fc.constantFrom(true, true, true, false),
  madeAt: fc.nat(9),
});
const story = fc.record({
  monday: fc.constantFrom(...MONDAYS),
  start: fc.nat(13),
  end: fc.option(fc.integer({ min: 40, max: 69 })),
  change: fc.integer({ min: 16, max: 39 }),
  plans: fc.tuple(plan, plan),
  holds: fc.array(fc.tuple(someDay, fc.nat(9)), { maxLength: 2 }),
  bookings: fc.array(
    fc.record({
      kind: fc.constantFrom('checkout' as const, 'bulk' as const),
      day: fc.integer({ min: 16, max: 39 }),
      madeAt: fc.nat(9),
    }),
    { maxLength: 5 },
  ),
  handovers: fc.array(fc.tuple(someDay, fc.constantFrom('relief', 'owner', null)), {
    maxLength: 12,
  }),
  // One a week at most. Closures that overlap have their own property, in schedule.test.ts.
  closings: fc.array(fc.option(closing, { freq: 2 }), { minLength: WEEKS, maxLength: WEEKS }),
});
type Story = typeof story extends fc.Arbitrary<infer Value> ? Value : never;

const weekdayOf = (day: number) => (day % 7) + 1;
const isWorking = (day: number) => WORKING.includes(weekdayOf(day));
const nextWorking = (day: number): number => (isWorking(day + 1) ? day + 1 : nextWorking(day + 1));

function closuresOf({ closings }: Story) {
  return closings.flatMap((each, week) => {
    if (!each) return [];
    const from = week * 7 + each.days[0];
    const to = Math.min(from + each.days[1], week * 7 + 6);
    const movesTo = week * 7 + each.movesTo;
    return { ...each, from, to, movesTo: movesTo >= from && movesTo <= to ? to + 1 : movesTo };
  });
}

interface Bin {
  kind: string;
  day: number;
  /** When its day was promised. */
  promisedAt: number;
  skippedFor?: string;
}

/** Walks through the days, and puts out a bin for each pickup. */
function binsOf({ start, end, change, plans, bookings }: Story): Bin[] {
  const first = isWorking(start) ? start : nextWorking(start);
  const bins = plans[0].everyWeeks === 0 ? [] : [{ kind: 'first', day: first, promisedAt: -1 }];
  let weeksSinceFirst = 0;
  for (let day = first + 1; day <= (end ?? LAST); day += 1) {
    if (weekdayOf(day) === 1) weeksSinceFirst += 1;
    const { weekdays, everyWeeks } = plans[day < change ? 0 : 1];
    const isRegular =
      everyWeeks > 0 && weeksSinceFirst % everyWeeks === 0 && weekdays.includes(weekdayOf(day));
    if (isRegular) bins.push({ kind: 'regular', day, promisedAt: -1 });
    for (const { kind, madeAt } of bookings.filter((each) => each.day === day)) {
      const waits = kind === 'checkout' && !isRegular && !isWorking(day);
      bins.push({ kind, day: waits ? nextWorking(day) : day, promisedAt: madeAt });
    }
  }
  return bins;
}

/** Walks through the days again, and lets each closed one push the bins about. */
function model(told: Story): Bin[] {
  const closures = closuresOf(told).filter(({ isHere }) => isHere);
  const closedOn = (day: number) => closures.find(({ from, to }) => from <= day && day <= to);
  const isServed = (day: number) => day >= told.start && day <= (told.end ?? day);
  const nextOpen = (day: number): number =>
    closedOn(nextWorking(day)) ? nextOpen(nextWorking(day)) : nextWorking(day);
  const put = (bin: Bin, day: number) => {
    bin.day = day;
    if (told.holds.some(([from, more]) => from <= day && day <= from + more))
      bin.skippedFor = 'hold';
  };

  const bins = binsOf(told);
  for (const bin of bins) put(bin, bin.day);
  for (let day = 0; day <= LAST; day += 1) {
    const closure = closedOn(day);
    if (!closure) continue;
    const { action, movesTo, madeAt } = closure;
    for (const bin of bins.filter(({ skippedFor }) => !skippedFor)) {
      const isLaterThisWeek = bin.day > day && bin.day <= day + 7 - weekdayOf(day);
      if (bin.day === day) {
        let next = { skip: null, move: movesTo, slide: nextWorking(day) }[action];
        if (bin.kind !== 'regular' && (next === null || next < day)) next = nextOpen(day);
        if (action !== 'slide') bin.promisedAt = madeAt;
        if (next !== null && isServed(next)) put(bin, next);
        else bin.skippedFor = 'closure';
      } else if (action === 'slide' && isWorking(day) && isLaterThisWeek) {
        if (bin.promisedAt <= madeAt && isServed(nextWorking(bin.day)))
          put(bin, nextWorking(bin.day));
      }
    }
  }
  return bins.filter(({ day }) => isServed(day));
}

function driversOf({ handovers }: Story): string[] {
  const drivers = Array.from({ length: LAST + 1 }, () => 'usual');
  for (const [day, driverId] of handovers) drivers[day] = driverId ?? 'usual';
  return drivers;
}

const dateOf = ({ monday }: Story, day: number) =>
  new Date(Date.parse(monday) + day * 86_400_000).toISOString().slice(0, 10);

function factsOf(told: Story): { service: Service; closures: Closure[] } {
  const date = (day: number) => dateOf(told, day);
  const at = (madeAt: number) => `${date(madeAt - 20)}T12:00:00Z`;
  const period = (
    { weekdays, everyWeeks }: Story['plans'][0],
    from: number,
    to: number | null,
  ): ServicePeriod => ({
    from: date(from),
    to: to === null ? null : date(to),
    areaId: 'here',
    driverId: 'usual',
    weekdays: everyWeeks === 0 ? [] : weekdays,
    isOnCall: everyWeeks === 0,
    rhythm: everyWeeks > 1 ? { everyWeeks, countsFrom: date(told.start) } : undefined,
  });
  const booking = (kind: Booking['kind'], day: number, madeAt: number): Booking => {
    return { kind, date: date(day), note: null, bookedAt: at(madeAt), workingDays: WORKING };
  };
  return {
    service: {
      periods: [
        period(told.plans[0], told.start, told.change - 1),
        period(told.plans[1], told.change, told.end),
      ],
      holds: told.holds.map(([from, more]) => ({ from: date(from), to: date(from + more) })),
      bookings: [
        booking('first', told.start, -1),
        ...told.bookings.map(({ kind, day, madeAt }) => booking(kind, day, madeAt)),
      ],
      covers: told.handovers.map(([day, driverId]) => ({ date: date(day), driverId })),
      collectedOn: [],
    },
    closures: closuresOf(told).map(({ action, from, to, movesTo, isHere, madeAt }) => ({
      id: String(from),
      from: date(from),
      to: date(to),
      moveTo: action === 'move' ? date(movesTo) : null,
      slideDays: action === 'slide' ? WORKING : null,
      areaIds: [isHere ? 'here' : 'elsewhere'],
      creditCents: 0,
      createdAt: at(madeAt),
    })),
  };
}

test('the schedule has each pickup of a day-by-day model once, however the days are asked for', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(story, fc.nat(LAST - 1), (told, cut) => {
      const { service, closures } = factsOf(told);
      const between = (from: number, to: number) =>
        schedule({ from: dateOf(told, from), to: dateOf(told, to) }, closures)(service);
      const stops = between(0, LAST);

      const bins = model(told);
      const drivers = driversOf(told);
      const days = [...new Set(bins.map(({ day }) => day))].sort((a, b) => a - b);
      expect(
        stops.map(({ date, kinds, skippedFor, driverId }) => ({
          driverId,
          date,
          kinds: kinds.toSorted(),
          skippedFor,
        })),
      ).toEqual(
        days.map((day) => {
          const there = bins.filter((bin) => bin.day === day);
          const kinds = [...new Set(there.map(({ kind }) => kind))].sort();
          return {
            driverId: drivers[day],
            date: dateOf(told, day),
            kinds,
            skippedFor: there[0]?.skippedFor ?? null,
          };
        }),
      );
      // A page asks for eight weeks, a feed for twelve and a driver for one day.
      expect([
        ...between(0, cut),
        ...between(cut + 1, cut + 1),
        ...between(cut + 2, LAST + 1),
      ]).toEqual(between(0, LAST + 1));

      for (const { kinds, skippedFor, movedFrom } of stops) {
        for (const kind of kinds)
          seen.add(`${kind} ${skippedFor ?? (movedFrom.length > 0 ? 'moved' : 'made')}`);
      }
    }),
    { seed: 20261228, numRuns: 500 },
  );
  for (const kind of ['regular', 'first', 'checkout']) {
    expect([...seen]).toEqual(
      expect.arrayContaining([`${kind} made`, `${kind} moved`, `${kind} hold`]),
    );
  }
}, 60_000);
