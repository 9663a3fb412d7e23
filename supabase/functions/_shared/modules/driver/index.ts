export { driverEndpoints as endpoints } from './endpoints.ts';
