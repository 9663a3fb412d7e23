import {
  getDashboardMonths,
  getDashboardStats,
  getOperations,
} from '../../contract/reports/dashboard.ts';
import { handle } from '../../platform/http/handle.ts';

export const dashboardEndpoints = [
  handle(getDashboardStats, (_, { db }) =>
    db.call('get_dashboard_stats', {}, getDashboardStats.response),
  ),

  handle(getDashboardMonths, (_, { db }) =>
    db.call('get_dashboard_months', {}, getDashboardMonths.response),
  ),

  handle(getOperations, (_, { db }) => db.call('get_operations', {}, getOperations.response)),
];
