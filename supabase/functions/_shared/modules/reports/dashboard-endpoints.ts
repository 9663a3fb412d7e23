import { getRevenue, getTrends } from '../../contract/reports/charts.ts';
import {
  getDashboardMonths,
  getDashboardStats,
  getOperations,
  getToday,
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

  handle(getToday, (_, { db }) => db.call('get_today', {}, getToday.response)),

  handle(getTrends, (_, { db }) => db.call('get_trends', {}, getTrends.response)),

  handle(getRevenue, ({ query }, { db }) =>
    db.call('get_revenue', { p_month: query.month }, getRevenue.response),
  ),
];
