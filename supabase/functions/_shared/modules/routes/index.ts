import { routeEndpoints } from './endpoints.ts';
import { weekEndpoints } from './weeks.ts';

export const endpoints = [...routeEndpoints, ...weekEndpoints];
