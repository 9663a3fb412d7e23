import { contentEndpoints } from './content-endpoints.ts';
import { siteEndpoints } from './endpoints.ts';

export const endpoints = [...contentEndpoints, ...siteEndpoints];
