import { z } from 'zod';
import { id, isoDate } from '../../contract/fields.ts';
import { timeline } from '../../domain/schedule/timeline.ts';
import { nothing } from '../../platform/database.ts';
import { defineJob } from '../../platform/job.ts';
import { factsWithContacts, joined } from '../pickups/index.ts';
import { remindedProperty } from './mails.ts';

const BATCH = 1000;
const unreminded = factsWithContacts.extend({ date: isoDate, customerIds: z.array(id) }).nullable();
const reminders = z.array(remindedProperty);

export const queueReminders = defineJob({
  name: 'reminders',
  async run({ system }) {
    const batch = await system.call('get_reminder_facts', { p_limit: BATCH }, unreminded);
    if (!batch) return { done: 0, more: false };

    const { date, customerIds, contacts } = batch;
    const due = timeline(batch, { from: date, to: date }).filter(
      ({ status }) => status === 'scheduled',
    );
    const properties = reminders.parse(joined(due, contacts));
    const args = { p_date: date, p_customer_ids: customerIds, p_mails: properties };
    await system.call('queue_reminders', args, nothing);
    return { done: properties.length, more: customerIds.length === BATCH };
  },
});
