import { dashboardEndpoints } from './dashboard-endpoints.ts';
import { exportEndpoints } from './export-endpoints.ts';
import { monthEndpoints } from './month-endpoints.ts';

export { BYTE_ORDER_MARK, csvLines } from './csv.ts';

export const endpoints = [...dashboardEndpoints, ...exportEndpoints, ...monthEndpoints];
