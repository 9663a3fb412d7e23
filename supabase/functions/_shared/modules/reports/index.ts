import { dashboardEndpoints } from './dashboard-endpoints.ts';
import { exportEndpoints } from './export-endpoints.ts';
import { monthEndpoints } from './month-endpoints.ts';

export const endpoints = [...dashboardEndpoints, ...exportEndpoints, ...monthEndpoints];
