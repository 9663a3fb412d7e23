import { expect, test } from 'vitest';
import { z } from 'zod';
import type { Endpoint } from '../../supabase/functions/_shared/contract/endpoint.ts';
import { openApiDocument } from '../api-reference/openapi-document.ts';
import { apiBreaks } from './api-breaks.ts';

const CALL = 'POST /api/bins/{id}';
const text = z.string();

const released: Endpoint = {
  method: 'POST',
  path: '/api/bins/:id',
  access: 'drive',
  summary: 'A sample',
  params: z.object({ id: text }),
  query: z.object({ q: text.optional() }),
  response: z.object({ name: text }),
  total: true,
};

const documentOf = (endpoint: Endpoint) =>
  JSON.parse(JSON.stringify(openApiDocument(new Map([['sample', endpoint]]), '1')));

test.for<[string, Partial<Endpoint>, ...string[]]>([
  ['another summary', { summary: 'Reworded' }],
  ["a path's parameter renamed", { path: '/api/bins/:bin', params: z.object({ bin: text }) }],
  ['opened to more callers', { access: 'signed-in' }],
  ['a body that may be empty', { body: z.object({ note: text.optional() }) }],
  ['another path', { path: '/api/cans/:id' }, 'is removed'],
  ['another method', { method: 'PUT' }, 'is removed'],
  ['closed to some', { access: 'settings' }, 'is closed to the driver'],
  [
    'a narrower path',
    { params: z.object({ id: text.max(3) }) },
    'path.1 is narrowed by maxLength 3',
  ],
  ['a filter removed', { query: undefined }, 'query.q is removed'],
  ['a filter required', { query: z.object({ q: text }) }, 'query.q is newly required'],
  ['a body required', { body: z.object({ note: text }) }, 'body.note is newly required'],
  ['a field removed', { response: z.object({}) }, 'answer 200.name is removed'],
  ['a file in place of JSON', { response: 'bytes' }, 'answer 200 is no longer application/json'],
  ['another status', { status: 201 }, 'answer 200 is removed'],
  ['no total', { total: undefined }, 'answer 200 has lost the header X-Total-Count'],
])('%s', ([, changes, ...breaks]) => {
  expect(apiBreaks(documentOf(released), documentOf({ ...released, ...changes }))).toEqual(
    breaks.map((each) => `${CALL} ${each}`),
  );
});

test("the errors' fields are kept too", () => {
  const today = documentOf(released);
  delete today.components.responses.Error.content['application/json'].schema.properties.code;
  expect(apiBreaks(documentOf(released), today)).toEqual(['answer Error.code is removed']);
});
