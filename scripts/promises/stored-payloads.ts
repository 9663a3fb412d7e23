import { allMails } from '../../supabase/functions/_shared/modules/all-mails.ts';
import { storedQuote } from '../../supabase/functions/_shared/modules/billing/index.ts';
import { jsonSchemaOf } from '../api-reference/openapi-document.ts';
import { schemaBreaks, type JsonSchema } from './schema-breaks.ts';

type Schemas = Record<string, JsonSchema>;

/** The JSON that one release stores and a later one parses, each as its reader's schema. */
export function storedPayloadSchemas(): Schemas {
  const mails = allMails.map(({ kind, payload }) => [`mail ${kind}`, payload] as const);
  const readers = [['quote', storedQuote] as const, ...mails];
  return Object.fromEntries(readers.map(([name, reader]) => [name, jsonSchemaOf(reader, 'input')]));
}

/** What the release may have stored and today's code cannot read, a sentence each. */
export function storedPayloadBreaks(released: Schemas, today: Schemas): string[] {
  return Object.entries(released).flatMap(([name, schema]) =>
    today[name] ? schemaBreaks(schema, today[name], 'stored', name) : [`${name} is no longer read`],
  );
}
