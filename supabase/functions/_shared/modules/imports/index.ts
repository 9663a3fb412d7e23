export { importEndpoints as endpoints } from './endpoints.ts';
