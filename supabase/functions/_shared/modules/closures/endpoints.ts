import { z } from 'zod';
import {
  closure,
  createClosure,
  listClosureNotices,
  listClosures,
  listHolidays,
  previewClosure,
  undoClosure,
} from '../../contract/closures/closures.ts';
import { handle } from '../../platform/http/handle.ts';
import { calendar } from '../pickups/index.ts';
import { draftOf, effectsOfClosing, effectsOfUndoing } from './effects.ts';
import { comingHolidays } from './holidays.ts';
import { changedProperty } from './mails.ts';

const properties = z.array(changedProperty);

export const closureEndpoints = [
  handle(previewClosure, async ({ body }, { db }) => {
    const { affected, mails } = await effectsOfClosing(db, draftOf(body));
    return {
      affected: affected.sort((a, b) => a.name.localeCompare(b.name)),
      mails,
      creditCents: affected.reduce((sum, { creditCents }) => sum + creditCents, 0),
    };
  }),

  handle(createClosure, async ({ body }, { db }) => {
    const draft = draftOf(body);
    const { affected, moves } = await effectsOfClosing(db, draft);
    const { from: startsOn, to: endsOn, ...terms } = draft;
    const fields = { startsOn, endsOn, ...terms, message: body.message, affected: affected.length };
    const args = { p_fields: fields, p_mails: properties.parse(affected), p_moves: moves };
    return db.call('create_closure', args, closure);
  }),

  handle(undoClosure, async ({ params }, { db }) => {
    const { affected, moves } = await effectsOfUndoing(db, params.id);
    const args = { p_id: params.id, p_mails: properties.parse(affected), p_moves: moves };
    return db.call('undo_closure', args, closure);
  }),

  handle(listClosures, (_, { db }) => db.call('list_closures', {}, listClosures.response)),

  handle(listHolidays, async (_, { db }) =>
    comingHolidays(await db.call('get_holiday_calendar', {}, calendar)),
  ),

  handle(listClosureNotices, async (_, { db }) => {
    const { closures } = await db.call('get_calendar', {}, calendar);
    return closures;
  }),
];
