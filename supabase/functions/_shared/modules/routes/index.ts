export { routeEndpoints as endpoints } from './endpoints.ts';
