import { z } from 'zod';
import { DONE, id } from '../../contract/fields.ts';
import {
  getCalendar,
  getReminderSettings,
  openUnsubscribe,
  resetCalendar,
  unsubscribe,
  updateReminderSettings,
  type ReminderSettings,
} from '../../contract/reminders/reminders.ts';
import type { Config } from '../../platform/config.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { feedFacts, feedOf } from './feed.ts';
import { calendarUrl, unsubscribeUrls } from './links.ts';

const stored = z.object({ byEmail: z.boolean(), calendarToken: id });

function settingsOf(row: z.infer<typeof stored>, { siteUrl }: Config): ReminderSettings {
  return { byEmail: row.byEmail, calendarUrl: calendarUrl(siteUrl, row.calendarToken) };
}

export const reminderEndpoints = [
  handle(getReminderSettings, async (_, { db, config }) =>
    settingsOf(await db.call('get_reminder_settings', {}, stored), config),
  ),

  handle(updateReminderSettings, async ({ body }, { db, config }) =>
    settingsOf(await db.call('set_reminders', { p_by_email: body.byEmail }, stored), config),
  ),

  handle(resetCalendar, async (_, { db, config }) =>
    settingsOf(await db.call('reset_calendar', {}, stored), config),
  ),

  handle(getCalendar, async ({ params }, { system }) => {
    const known = await system.call('get_feed_facts', { p_token: params.token }, feedFacts);
    const headers = { 'Content-Type': 'text/calendar; charset=utf-8' };
    return new Response(feedOf(known), { headers });
  }),

  handle(unsubscribe, async ({ params }, { system }) => {
    await system.call('unsubscribe', { p_token: params.token }, nothing);
    return DONE;
  }),

  handle(openUnsubscribe, ({ params }, { config }) => {
    const headers = { Location: unsubscribeUrls(config.siteUrl, params.token).pageUrl };
    return Promise.resolve(new Response(null, { status: openUnsubscribe.status, headers }));
  }),
];
