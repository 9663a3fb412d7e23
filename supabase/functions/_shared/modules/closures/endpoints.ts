import { z } from 'zod';
import {
  createClosure,
  editClosure,
  listClosureNotices,
  listClosures,
  listHolidays,
  previewClosure,
  previewClosureEdit,
  previewClosureUndo,
  undoClosure,
  type ClosureForm,
  type ClosurePreview,
} from '../../contract/closures/closures.ts';
import { waysOfTelling } from '../../contract/closures/ways.ts';
import { formatDate } from '../../domain/format-date.ts';
import { latest } from '../../domain/island-date.ts';
import { spanOf } from '../../domain/schedule/closure.ts';
import { headlineOf, reconciled, type Announcement } from '../../domain/schedule/notices.ts';
import { todayOf } from '../../domain/schedule/timeline.ts';
import { asJson, onDuplicate, type Database } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { calendar, noticeOf } from '../pickups/index.ts';
import {
  areaIdsOf,
  draftOf,
  effectsOf,
  inFull,
  previewOf,
  undone,
  type Effects,
} from './effects.ts';
import {
  closureFacts,
  inTurn,
  recordOf,
  requireAsShown,
  storedClosure,
  type ClosureFacts,
} from './facts.ts';
import { comingHolidays } from './holidays.ts';
import { changedProperty } from './mails.ts';

const properties = z.array(changedProperty);
const withStored = closureFacts.extend({ stored: storedClosure });
const record = storedClosure.transform(recordOf);

interface Plan {
  known: ClosureFacts;
  effects: Effects;
  preview: Omit<ClosurePreview, 'ways'>;
}

async function planClosing(
  system: Database,
  form: ClosureForm,
  id: string | null,
): Promise<Plan & { draft: Announcement }> {
  const args = { p_area_ids: areaIdsOf(form), p_id: id };
  const known = await system.call('get_closure_facts', args, closureFacts);
  const draft = draftOf(form, known);
  const effects = effectsOf(known, draft);
  return { known, draft, effects, preview: previewOf(known, effects, headlineOf(draft)) };
}

function planUndoing(
  known: z.infer<typeof withStored>,
  withToday: boolean,
): Plan & { reopensOn: string } {
  const reopensOn = withToday ? todayOf(known) : known.stored.reopensOn;
  const effects = effectsOf(known, undone(known.stored, reopensOn));
  const headline = `Open again from ${formatDate(latest(reopensOn, known.stored.from), 'day')}.`;
  return { known, reopensOn, effects, preview: previewOf(known, effects, headline) };
}

async function withWays(system: Database, { preview }: Plan): Promise<ClosurePreview> {
  const affected = preview.affected.sort((a, b) => a.name.localeCompare(b.name));
  const args = { p_ids: affected.map(({ subscriptionId }) => subscriptionId) };
  return {
    ...preview,
    affected,
    ways: await system.call('count_ways_of_telling', args, waysOfTelling),
  };
}

function confirmed(
  { known, effects, preview }: Plan,
  shown: string | null | undefined,
): { p_revision: string; p_moves: Effects['moves'] } {
  // A confirmation that is sent again, after its answer was lost, finds nobody left to affect.
  if (effects.affected.length > 0) requireAsShown(shown, preview.shown);
  return { p_revision: known.revision, p_moves: effects.moves };
}

const fieldsOf = ({ from, to, ...terms }: Announcement, affected: number): z.core.util.JSONType =>
  asJson({ ...terms, id: undefined, startsOn: from, endsOn: to, affected });

const readStored = (system: Database, id: string): Promise<z.infer<typeof withStored>> =>
  system.call('get_closure_facts', { p_area_ids: null, p_id: id }, withStored);

export const closureEndpoints = [
  handle(previewClosure, async ({ body }, { system }) =>
    withWays(system, await planClosing(system, body, null)),
  ),

  handle(createClosure, ({ query, body }, { system }) =>
    inTurn(async () => {
      const plan = await planClosing(system, body, null);
      const { affected } = plan.effects;
      const args = {
        p_fields: fieldsOf(plan.draft, affected.length),
        p_changed: properties.parse(affected),
      };
      return system.call('create_closure', { ...confirmed(plan, query.shown), ...args }, record);
    }),
  ),

  handle(previewClosureEdit, async ({ params, body }, { system }) =>
    withWays(system, await planClosing(system, body, params.id)),
  ),

  handle(editClosure, ({ params, query, body }, { system }) =>
    inTurn(async () => {
      const plan = await planClosing(system, body, params.id);
      const { affected, total } = inFull(plan.known, plan.draft, plan.effects);
      const args = {
        p_id: params.id,
        p_fields: fieldsOf(plan.draft, total),
        p_changed: properties.parse(affected),
      };
      return system
        .call('edit_closure', { ...confirmed(plan, query.shown), ...args }, record)
        .catch(onDuplicate('closures_made_once', 'from', 'Another closure says just this.'));
    }),
  ),

  handle(previewClosureUndo, async ({ params, query }, { system }) =>
    withWays(system, planUndoing(await readStored(system, params.id), query.withToday === '1')),
  ),

  handle(undoClosure, ({ params, query }, { system }) =>
    inTurn(async () => {
      const known = await readStored(system, params.id);
      if (known.stored.undoneAt) return recordOf(known.stored);
      const plan = planUndoing(known, query.withToday === '1');
      const args = {
        p_id: params.id,
        p_reopens_on: plan.reopensOn,
        p_changed: properties.parse(plan.effects.affected),
      };
      return system.call('undo_closure', { ...confirmed(plan, query.shown), ...args }, record);
    }),
  ),

  handle(listClosures, (_, { db }) => db.call('list_closures', {}, z.array(record))),

  handle(listHolidays, async (_, { db }) =>
    comingHolidays(await db.call('get_holiday_calendar', {}, calendar)),
  ),

  handle(listClosureNotices, async (_, { db }) => {
    const known = await db.call('get_calendar', {}, calendar);
    const today = todayOf(known);
    return reconciled(known.closures)
      .filter((closure) => spanOf(closure).to >= today)
      .map(noticeOf);
  }),
];
