import {
  area,
  createArea,
  getAreaMap,
  listAllAreas,
  listAreas,
  updateArea,
} from '../../contract/settings/areas.ts';
import { onDuplicate } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';

const nameTaken = onDuplicate('service_areas_name_key', 'name', 'Another area has this name.');

export const areaEndpoints = [
  handle(listAreas, (_, { db }) => db.call('list_areas', {}, listAreas.response)),

  handle(getAreaMap, (_, { db }) => db.call('list_areas', {}, getAreaMap.response)),

  handle(listAllAreas, (_, { db }) => db.call('list_all_areas', {}, listAllAreas.response)),

  handle(createArea, ({ body }, { db }) =>
    db.call('create_area', { p_fields: body }, area).catch(nameTaken),
  ),

  handle(updateArea, ({ params, body }, { db }) =>
    db.call('update_area', { p_id: params.id, p_changes: body }, area).catch(nameTaken),
  ),
];
