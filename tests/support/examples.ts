import { randomUUID } from 'node:crypto';
import { jsonSchemaOf } from '../../scripts/api-reference/openapi-document.ts';
import { urlOf } from '../../supabase/functions/_shared/contract/endpoint-url.ts';
import type { Endpoint } from '../../supabase/functions/_shared/contract/endpoint.ts';
import { addDays } from '../../supabase/functions/_shared/domain/island-date.ts';
import type { ApiClient } from './api-client.ts';

export const PARTS = ['params', 'query', 'body'] as const;

/** Values by field name, for the fields whose schema does not say enough to make one up. */
const BY_NAME = {
  email: 'example@example.com',
  phone: '340-555-0142',
  textPhone: '340-555-0142',
  primaryPhone: '340-555-0142',
  secondaryPhone: '340-555-0142',
  price: '45.00',
  monthlyPrice: '45.00',
  // Only a plan that is on call has one.
  pickupPrice: undefined,
  pin: '18.331, -64.794',
  latitude: 18.331,
  longitude: -64.794,
  agreeToTerms: true,
  username: 'example',
  newPassword: 'Mahogany-Run-77',
  code: '0123456789',
  tokenHash: 'abcdef',
  token: '0123456789abcdef0123456789abcdef',
  sessionId: 'cs_test_example',
  // Figures that were never shown would stop every change before its rules.
  shown: undefined,
  shownTerms: undefined,
  totalCents: undefined,
  sendAt: undefined,
  // A property moves to an account or to a new owner, and not to both.
  owner: undefined,
  newRoute: undefined,
  // An unknown code would stop every signup before its rules.
  promoCode: undefined,
  reviewUrl: 'https://example.com/reviews',
};

/** A query has only text, where a body has a flag or a list. */
const IN_QUERY = { dryRun: '1', columns: 'name,address' };

const datesFrom = (today: string) => ({
  startDate: today,
  startsOn: today,
  endsOn: addDays(today, 3),
  previousStartDate: today,
  date: today,
  on: today,
  givenOn: today,
  receivedOn: today,
  month: today,
  from: addDays(today, 2),
  to: addDays(today, 3),
  lastDay: addDays(today, 3),
  moveTo: addDays(today, 5),
});

function valueFor(schema, name: string, known: object, part: string): unknown {
  if (name === 'plans') return schema.type === 'array' ? ['basic'] : 'basic';
  // An `id` inside a body is one that the caller makes up.
  if (name in known && (name !== 'id' || part === 'params')) return known[name];
  if (part === 'query' && name in IN_QUERY) return IN_QUERY[name];
  if (name in BY_NAME && schema.format !== 'uuid') return BY_NAME[name];
  const [choice] = schema.anyOf ?? schema.oneOf ?? [];
  if (choice) return valueFor(choice, name, known, part);
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  switch ([schema.type].flat()[0]) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([key, inner]) => [
          key,
          valueFor(inner, key, known, part),
        ]),
      );
    case 'array':
      return [valueFor(schema.items, name.replace(/s$/, ''), known, part)];
    case 'integer':
    case 'number':
      return Math.max(schema.minimum ?? 1, 1);
    case 'boolean':
      return false;
  }
  if (schema.format === 'date-time') return new Date().toISOString();
  return schema.format === 'uuid' ? randomUUID() : 'Example text';
}

/** A request that the contract accepts, with every field filled in. `known` values win. */
export function exampleFor(endpoint: Endpoint, today: string, given: object = {}) {
  const known = { ...datesFrom(today), ...given };
  const request: Record<string, any> = {};
  for (const part of PARTS) {
    const schema = endpoint[part];
    if (!schema) continue;
    if (schema === 'bytes') {
      request[part] = new Blob(['Example']);
      continue;
    }
    request[part] = valueFor(jsonSchemaOf(schema, 'input'), part, known, part);
    const { error } = schema.safeParse(request[part]);
    if (error) throw new Error(`${nameOf(endpoint)} needs a better example: ${error.message}`);
  }
  return request;
}

export const isPreview = ({ path }: Endpoint) => path.startsWith('/api/preview/');

export const nameOf = ({ method, path }: Endpoint) => `${method} ${path}`;

export const sendExample = (client: ApiClient, endpoint: Endpoint, request) =>
  client.send(endpoint.method, urlOf(endpoint, request), request.body);
