import { routeEndpoints } from './endpoints.ts';
import { weekEndpoints } from './weeks.ts';

export { routeMails as mails } from './mails.ts';

export const endpoints = [...routeEndpoints, ...weekEndpoints];
