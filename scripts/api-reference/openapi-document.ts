import { z } from 'zod';
import type { Access, Endpoint } from '../../supabase/functions/_shared/contract/endpoint.ts';
import { errorBody } from '../../supabase/functions/_shared/contract/error.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const CALLERS: Partial<Record<Access, string>> = {
  visitor: 'Anyone may call this.',
  customer: "Needs a customer's token.",
  'any-staff': "Needs any staff member's token.",
  'signed-in': "Needs anyone's token.",
};

/** The tag of a call. An admin has every permission, and a driver only one. */
function audienceOf(access: Access): string {
  if (access === 'drive' || access === 'any-staff') return 'staff';
  return access in CALLERS ? access : 'admin';
}

const BYTES = { '*/*': {} };
const TOTAL = {
  'X-Total-Count': { description: 'The length of the whole list', schema: { type: 'integer' } },
};

export function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const json = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema }) {
      // What a format or a type already says, and a later release may add a field to any answer.
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  delete json.$schema;
  return json;
}

function contentOf(schema: z.ZodType | 'bytes', io: 'input' | 'output'): object {
  return schema === 'bytes' ? BYTES : { 'application/json': { schema: jsonSchemaOf(schema, io) } };
}

function parametersOf(schema: z.ZodType | undefined, place: 'path' | 'query'): object[] {
  const { properties = {}, required = [] } = schema ? jsonSchemaOf(schema, 'input') : {};
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

function operationOf(endpoint: Endpoint, operationId: string): object {
  const { summary, access, params, query, body, response, accepted, status = 200 } = endpoint;
  return {
    operationId,
    summary,
    description: CALLERS[access] ?? `Needs the token of staff with the permission "${access}".`,
    tags: [audienceOf(access)],
    security: access === 'visitor' ? [] : [{ sessionToken: [] }],
    parameters: [...parametersOf(params, 'path'), ...parametersOf(query, 'query')],
    requestBody: body && { content: contentOf(body, 'input') },
    responses: {
      [status]: {
        description: 'Done',
        headers: endpoint.total && TOTAL,
        content: contentOf(response, 'output'),
      },
      ...(accepted && { 202: { description: 'Accepted', content: contentOf(accepted, 'output') } }),
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

/** `/api/plans/:id` is `/api/plans/{id}`. */
export function openApiPath({ path }: Endpoint): string {
  return path.replace(/:(\w+)(?:\{.*?\})?/g, '{$1}');
}

export function openApiDocument(endpoints: Map<string, Endpoint>, version: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, endpoint] of endpoints) {
    (paths[openApiPath(endpoint)] ??= {})[endpoint.method.toLowerCase()] = operationOf(
      endpoint,
      name,
    );
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Love City Hauling',
      version,
      description: 'Made from the zod contract by `npm run api-reference`.',
    },
    paths,
    components: {
      securitySchemes: { sessionToken: { type: 'http', scheme: 'bearer' } },
      responses: {
        Error: { description: 'A refusal or a failure', content: contentOf(errorBody, 'output') },
      },
    },
  };
}
