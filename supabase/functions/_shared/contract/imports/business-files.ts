import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { integer, text } from '../fields.ts';

export const listBusinessFiles = defineEndpoint({
  method: 'GET',
  path: '/api/admin/business-files',
  access: 'import',
  summary: 'The names of the CSV files that together hold the whole business',
  response: z.array(z.string()),
});

export const getBusinessFile = defineEndpoint({
  method: 'GET',
  path: '/api/admin/business-files/:name',
  access: 'import',
  summary:
    'One part of such a file, gate codes included. Ask for `next` until it is null, and join the parts',
  params: z.object({ name: text({ max: 60 }) }),
  query: z.object({ offset: integer(0, 100_000_000).optional() }),
  response: z.object({ csv: z.string(), next: z.int().nullable() }),
});
