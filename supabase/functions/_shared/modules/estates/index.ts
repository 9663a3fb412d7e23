export { waitingListEndpoints as endpoints } from './endpoints.ts';
