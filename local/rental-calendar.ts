import { z } from 'zod';
import { calendarsUrl } from './calendars.ts';

/** The day of arrival, the day of checkout, and the event's title if it is not "Reserved". */
export type SampleStay = [from: string, to: string, summary?: string];

/** A calendar as Airbnb exports it. */
export function rentalCalendar(stays: readonly SampleStay[]): string {
  const events = stays.flatMap(([from, to, summary = 'Reserved']) => [
    'BEGIN:VEVENT',
    `DTSTART;VALUE=DATE:${from.replaceAll('-', '')}`,
    `DTEND;VALUE=DATE:${to.replaceAll('-', '')}`,
    `UID:${from}-${to}@example.com`,
    `SUMMARY:${summary}`,
    'END:VEVENT',
  ]);
  const lines = ['BEGIN:VCALENDAR', 'PRODID:-//Sample//Hosting Calendar//EN', 'VERSION:2.0'];
  return [...lines, ...events, 'END:VCALENDAR', ''].join('\r\n');
}

/** Puts a calendar on the stand-in, and gives its address. */
export async function putCalendar(siteUrl: string, name: string, body: string): Promise<string> {
  const response = await fetch(calendarsUrl(siteUrl) + name, { method: 'PUT', body });
  return z.object({ url: z.url() }).parse(await response.json()).url;
}
