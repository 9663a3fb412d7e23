import {
  createPlan,
  listAllPlans,
  listPlans,
  orderPlans,
  plan,
  updatePlan,
} from '../../contract/plans/plans.ts';
import { onDuplicate } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';

const nameTaken = onDuplicate(
  'pricing_plans_active_key',
  'name',
  'Another active plan already has this name.',
);

export const planEndpoints = [
  handle(listPlans, (_, { db }) => db.call('list_plans', {}, listPlans.response)),

  handle(listAllPlans, (_, { db }) => db.call('list_all_plans', {}, listAllPlans.response)),

  handle(createPlan, ({ body }, { db }) =>
    db.call('create_plan', { p_fields: body }, plan).catch(nameTaken),
  ),

  handle(updatePlan, ({ params, body }, { db }) =>
    db.call('update_plan', { p_id: params.id, p_changes: body }, plan).catch(nameTaken),
  ),

  handle(orderPlans, ({ body }, { db }) =>
    db.call('order_plans', { p_ids: body.planIds }, orderPlans.response),
  ),
];
