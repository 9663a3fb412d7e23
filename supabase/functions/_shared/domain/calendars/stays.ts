import ICAL from 'ical.js';
import { addDays, daysBetween, islandDate, type IslandDate } from '../island-date.ts';
import type { Reading } from '../reading.ts';

/** Guests arrive on `from`, and leave on `to`. */
export type Stay = { from: IslandDate; to: IslandDate };

const DAYS_AHEAD = 366;
const MOST_REPEATS = 2000;
// Booking.com words a stay and closed days alike, so only their length can tell them apart.
const LONGEST_UNNAMED_STAY = 31;

const NO_STAY =
  /\b(not available|unavailable|blocked|blackout|maintenance|closed|tentative|inquiry|cancell?ed)\b|^(owner )?block\b|^check[ -]?in\b/i;

/** Some sites mean other things by the same words. */
type Dialect = 'booking' | 'google' | 'plain';

function dialectOf(calendar: ICAL.Component, sourceName: string): Dialect {
  const maker = `${sourceName} ${String(calendar.getFirstPropertyValue('prodid'))}`;
  if (/booking\.com/i.test(maker)) return 'booking';
  return /google/i.test(maker) ? 'google' : 'plain';
}

/** A time with no known zone is taken as the island's. */
function dayOf(time: ICAL.Time): IslandDate {
  const isAsWritten = time.isDate || time.zone === ICAL.Timezone.localTimezone;
  return isAsWritten ? time.toString().slice(0, 10) : islandDate(time.toJSDate());
}

interface Occurrence {
  item: ICAL.Event;
  startDate: ICAL.Time;
  endDate: ICAL.Time;
}

function stayOf({ item, startDate, endDate }: Occurrence, dialect: Dialect): Stay | undefined {
  const text = (name: string): string =>
    String(item.component.getFirstPropertyValue(name) ?? '').trim();
  const summary = text('summary');
  const from = dayOf(startDate);
  // Someone who draws a stay by hand ends it on the checkout day, which is the day before its DTEND.
  const to = addDays(dayOf(endDate), dialect === 'google' && endDate.isDate ? -1 : 0);

  if (/cancelled|tentative/i.test(text('status')) || to < from) return undefined;
  if (/^reserv/i.test(summary)) return { from, to };
  if (dialect === 'booking' && /^closed - not available/i.test(summary)) {
    return daysBetween(from, to) <= LONGEST_UNNAMED_STAY ? { from, to } : undefined;
  }
  // Smoobu adds an event for the checkout, which ends a day after the stay.
  const isMarker = dialect !== 'google' && /^check[ -]?out\b/i.test(summary);
  return isMarker || NO_STAY.test(summary) ? undefined : { from, to };
}

function* occurrencesOf(events: ICAL.Component[], last: IslandDate): Generator<Occurrence> {
  const changed = events.filter((each) => each.hasProperty('recurrence-id'));
  let repeats = 0;
  for (const component of events.filter(
    (each) => each.hasProperty('dtstart') && !changed.includes(each),
  )) {
    const uid = component.getFirstPropertyValue('uid');
    const exceptions = changed.filter((each) => each.getFirstPropertyValue('uid') === uid);
    const item = new ICAL.Event(component, { exceptions });
    if (!item.isRecurring()) {
      yield { item, startDate: item.startDate, endDate: item.endDate };
      continue;
    }
    const starts = item.iterator();
    for (
      let start = starts.next();
      !starts.complete && dayOf(start) <= last;
      start = starts.next()
    ) {
      repeats += 1;
      if (repeats > MOST_REPEATS) throw new RangeError('It repeats too often.');
      yield item.getOccurrenceDetails(start);
    }
  }
}

/** The parser refuses a byte-order mark, and a day that is not declared to be one. */
const tidied = (text: string): string =>
  text.replace(/^\uFEFF/, '').replace(/^(DTSTART|DTEND):(\d{8})(?=\s*$)/gm, '$1;VALUE=DATE:$2');

/** The stays that end from today on and within a year. Null for a calendar with no events at all. */
export function readStays(
  text: string,
  sourceName: string,
  today: IslandDate,
): Reading<Stay[] | null> {
  if (text.trim() === '') return { value: null };
  if (!/^\s*BEGIN:VCALENDAR/i.test(text)) {
    return {
      problem:
        'That address gives a web page, not a calendar. Use the one for exporting the calendar, which often ends in .ics.',
    };
  }
  const last = addDays(today, DAYS_AHEAD);
  try {
    const calendar = ICAL.Component.fromString(tidied(text));
    const events = calendar.getAllSubcomponents('vevent');
    if (events.length === 0) return { value: null };
    const dialect = dialectOf(calendar, sourceName);
    const stays = [...occurrencesOf(events, last)].flatMap((each) => stayOf(each, dialect) ?? []);
    return { value: stays.filter(({ to }) => today <= to && to <= last) };
  } catch {
    // The parser's own message quotes the line, which may name a guest.
    return { problem: 'The calendar is cut short or garbled, so we could not read it.' };
  }
}
