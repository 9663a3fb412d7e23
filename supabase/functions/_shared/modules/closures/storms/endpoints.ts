import { getStormPack } from '../../../contract/closures/storm-pack.ts';
import {
  closeAreaAgain,
  creditStorm,
  editStorm,
  giveAllClear,
  listStorms,
  previewAllClear,
  previewStorm,
  previewStormCredits,
  startStorm,
  storm,
  type StormForm,
} from '../../../contract/closures/storms.ts';
import { waysOfTelling } from '../../../contract/closures/ways.ts';
import type { Args, Functions } from '../../../platform/database.ts';
import { handle } from '../../../platform/http/handle.ts';
import { areaIdsOf } from '../effects.ts';
import { inTurn, requireAsShown } from '../facts.ts';
import { nextPickupsOf, planAllClear, stormFacts, type AllClear } from './all-clear.ts';
import { comingPickups } from './credits.ts';
import { packFacts, packOf } from './pack.ts';

const argsOf = (form: StormForm): Args<Functions['preview_storm']['Args']> => ({
  p_from: form.from ?? null,
  p_area_ids: areaIdsOf(form),
  p_message: form.message,
  p_holds_cards: form.holdsCards,
});

const reopened = ({ properties }: AllClear): string[] =>
  properties.filter(({ isNews }) => isNews).map(({ subscriptionId }) => subscriptionId);

const shownOf = (plan: AllClear): string => `${plan.date}_${reopened(plan).length}`;

export const stormEndpoints = [
  handle(previewStorm, ({ body }, { system }) =>
    system.call('preview_storm', argsOf(body), previewStorm.response),
  ),

  handle(startStorm, ({ query, body }, { system }) => {
    const args = { p_id: body.onceKey ?? crypto.randomUUID(), p_shown: query.shown };
    return system.call('start_storm', { ...args, ...argsOf(body) }, storm);
  }),

  handle(editStorm, ({ params, body }, { system }) => {
    const { from = null, message = null, holdsCards = null, tellsAgain } = body;
    const args = {
      p_from: from,
      p_message: message,
      p_holds_cards: holdsCards,
      p_tells_again: tellsAgain,
    };
    return system.call('edit_storm', { p_id: params.id, ...args }, storm);
  }),

  handle(previewAllClear, async ({ params, body }, { system }) => {
    const plan = planAllClear(
      await system.call('get_storm_facts', { p_id: params.id }, stormFacts),
      body,
    );
    const ids = reopened(plan);
    return {
      shown: shownOf(plan),
      date: plan.date,
      clearOn: plan.clearOn,
      properties: ids.length,
      ways: await system.call('count_ways_of_telling', { p_ids: ids }, waysOfTelling),
      nextPickups: nextPickupsOf(plan),
    };
  }),

  handle(giveAllClear, ({ params, query, body }, { system }) =>
    inTurn(async () => {
      const known = await system.call('get_storm_facts', { p_id: params.id }, stormFacts);
      const plan = planAllClear(known, body);
      if (plan.areaIds.length === 0) return known.storm;
      requireAsShown(query.shown, shownOf(plan));
      const { areaIds, date, properties, moves } = plan;
      const args = { p_area_ids: areaIds, p_on: date, p_properties: properties, p_moves: moves };
      return system.call(
        'reopen_areas',
        { p_revision: known.revision, p_id: params.id, ...args },
        storm,
      );
    }),
  ),

  handle(closeAreaAgain, ({ params }, { system }) =>
    system.call('close_area_again', { p_id: params.id, p_area_id: params.areaId }, storm),
  ),

  handle(previewStormCredits, async ({ params, query }, { system }) => {
    const args = { p_id: params.id, p_coming: await comingPickups(system, params.id) };
    const page = { p_limit: query.limit, p_offset: query.offset };
    return system.call('preview_storm_credits', { ...args, ...page }, previewStormCredits.response);
  }),

  handle(creditStorm, async ({ params, query }, { system }) => {
    const args = { p_id: params.id, p_coming: await comingPickups(system, params.id) };
    return system.call('credit_storm', { ...args, p_shown: query.shown }, storm);
  }),

  handle(listStorms, (_, { db }) => db.call('list_storms', {}, listStorms.response)),

  handle(getStormPack, async ({ query: { from = null } }, { db }) =>
    packOf(await db.call('get_storm_pack_facts', { p_from: from }, packFacts)),
  ),
];
