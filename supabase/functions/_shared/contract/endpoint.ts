import type { z } from 'zod';
import type { Permission } from './permissions.ts';

/** Who may call: staff with a permission, or a kind of caller. `signed-in` is staff or a customer. */
export type Access = Permission | 'visitor' | 'customer' | 'any-staff' | 'signed-in';

/** One call of the API. The function, the pages and the API reference are all made from these. */
export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: `/api/${string}`;
  access: Access;
  summary: string;
  params?: z.ZodType;
  query?: z.ZodType;
  /** `bytes` is a file, sent as it is. */
  body?: z.ZodType | 'bytes';
  /** The largest body taken, 64 kB unless given. */
  maxBytes?: number;
  /** `bytes` is anything but JSON: the handler makes the Response. */
  response: z.ZodType | 'bytes';
  /** The HTTP status of a success, 200 unless given. */
  status?: number;
  /** A response that fits this schema is sent with status 202, in place of `status`. */
  accepted?: z.ZodType;
  /** A write that does no more when sent twice. Reads, and bodies with a `onceKey`, need no mark. */
  repeatable?: true;
  /** The response is one page of a list, with the whole list's length in `X-Total-Count`. */
  total?: true;
}

export function defineEndpoint<const E extends Endpoint>(endpoint: E): E {
  return endpoint;
}

export type Part = 'params' | 'query' | 'body';

export interface Page<Rows> {
  rows: Rows;
  total: number;
}

/** What a caller passes. */
export type RequestOf<E extends Endpoint> = {
  -readonly [P in keyof E & Part]: E[P] extends z.ZodType ? z.input<E[P]> : Blob;
};

/** What a handler receives. */
export type InputOf<E extends Endpoint> = {
  [P in Part]: E[P] extends z.ZodType
    ? z.output<E[P]>
    : E[P] extends 'bytes'
      ? Uint8Array<ArrayBuffer>
      : undefined;
};

/** What a handler returns and a caller receives. */
export type ResultOf<E extends Endpoint> = E['response'] extends z.ZodType
  ? E['total'] extends true
    ? Page<z.output<E['response']>>
    : z.output<E['response']>
  : Response;
