import { schemaBreaks, type JsonSchema, type Use } from './schema-breaks.ts';

interface Message {
  content?: Record<string, { schema?: JsonSchema }>;
  headers?: Record<string, unknown>;
}

interface Operation {
  /** Who may call it. */
  tags: string[];
  parameters: { name: string; in: string; required: boolean; schema: JsonSchema }[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

/** As much of OpenAPI as `openApiDocument` writes. */
export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { responses: Record<string, Message> };
}

const ADMITTED: Record<string, string[]> = {
  visitor: ['visitor', 'customer', 'driver', 'admin'],
  'signed-in': ['customer', 'driver', 'admin'],
  staff: ['driver', 'admin'],
};

// A call that took no body is sent none, which the function reads as an empty object.
const NO_BODY: Message = { content: { 'application/json': { schema: { type: 'object' } } } };

const callersOf = ({ tags }: Operation): string[] => tags.flatMap((tag) => ADMITTED[tag] ?? [tag]);

/** A caller never sees what a path's parameters are named. */
const unnamed = (call: string): string => call.replace(/\{\w+\}/g, '{}');

function operationsOf({ paths }: ApiDocument): [call: string, Operation][] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]): [string, Operation] => [
      `${method.toUpperCase()} ${path}`,
      operation,
    ]),
  );
}

function parametersOf({ parameters }: Operation, place: 'path' | 'query'): JsonSchema {
  const named = parameters
    .filter((parameter) => parameter.in === place)
    .map((each, index) => (place === 'path' ? { ...each, name: String(index + 1) } : each));
  return {
    properties: Object.fromEntries(named.map(({ name, schema }) => [name, schema])),
    required: named.filter(({ required }) => required).map(({ name }) => name),
  };
}

function messageBreaks(
  released: Message,
  today: Message | undefined,
  use: Use,
  at: string,
): string[] {
  if (!today) return [`${at} is removed`];
  const headers = Object.keys(released.headers ?? {}).filter((name) => !today.headers?.[name]);
  const content = Object.entries(released.content ?? {}).flatMap(([type, { schema = {} }]) => {
    const now = today.content?.[type];
    return now ? schemaBreaks(schema, now.schema ?? {}, use, at) : [`${at} is no longer ${type}`];
  });
  return [...headers.map((name) => `${at} has lost the header ${name}`), ...content];
}

function answerBreaks(released: Record<string, Message>, today: Record<string, Message>): string[] {
  return Object.entries(released).flatMap(([status, answer]) =>
    messageBreaks(answer, today[status], 'answer', `answer ${status}`),
  );
}

function operationBreaks(released: Operation, today: Operation): string[] {
  const shutOut = callersOf(released).filter((caller) => !callersOf(today).includes(caller));
  return [
    ...shutOut.map((caller) => `is closed to the ${caller}`),
    ...(['path', 'query'] as const).flatMap((place) =>
      schemaBreaks(parametersOf(released, place), parametersOf(today, place), 'input', place),
    ),
    ...messageBreaks(
      released.requestBody ?? NO_BODY,
      today.requestBody ?? NO_BODY,
      'input',
      'body',
    ),
    ...answerBreaks(released.responses, today.responses),
  ];
}

/** What a program written against the release would find broken today, a sentence each. */
export function apiBreaks(released: ApiDocument, today: ApiDocument): string[] {
  const current = new Map(operationsOf(today).map(([call, each]) => [unnamed(call), each]));
  const calls = operationsOf(released).flatMap(([call, operation]) => {
    const now = current.get(unnamed(call));
    return (now ? operationBreaks(operation, now) : ['is removed']).map(
      (text) => `${call} ${text}`,
    );
  });
  return [...calls, ...answerBreaks(released.components.responses, today.components.responses)];
}
