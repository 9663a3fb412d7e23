import { historyEndpoints } from './endpoints.ts';
import { noteEndpoints } from './note-endpoints.ts';

export const endpoints = [...historyEndpoints, ...noteEndpoints];
