import { dashboardEndpoints } from './dashboard-endpoints.ts';
import { exportEndpoints } from './export-endpoints.ts';

export const endpoints = [...dashboardEndpoints, ...exportEndpoints];
