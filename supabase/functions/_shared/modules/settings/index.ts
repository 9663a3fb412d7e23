import { areaEndpoints } from './area-endpoints.ts';
import { settingsEndpoints } from './endpoints.ts';

export const endpoints = [...areaEndpoints, ...settingsEndpoints];
