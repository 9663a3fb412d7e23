import type { IncomingMessage, ServerResponse } from 'node:http';
import { z } from 'zod';

/** What hosted Supabase answers now and then, and at which addresses. */
const ANSWERS = {
  'storage-token-expired': {
    at: /^\/storage\/v1\//,
    status: 400,
    body: {
      statusCode: '403',
      error: 'Unauthorized',
      message: '"exp" claim timestamp check failed',
    },
  },
  'refresh-conflict': {
    at: /^\/auth\/v1\/token\?grant_type=refresh_token/,
    status: 409,
    body: { code: 409, error_code: 'conflict', msg: 'Too many concurrent token refresh requests' },
  },
  'token-issued-in-future': {
    at: /^\/rest\/v1\//,
    status: 401,
    body: { code: 'PGRST303', details: null, hint: null, message: 'JWT issued at future' },
  },
  'out-of-cpu': {
    at: /^\/(api|functions\/v1)\//,
    status: 546,
    body: {
      code: 'WORKER_LIMIT',
      message: 'Function failed due to not having enough compute resources',
    },
  },
};

export const supabaseFault = z.object({
  answer: z.enum([
    'storage-token-expired',
    'refresh-conflict',
    'token-issued-in-future',
    'out-of-cpu',
  ]),
  /** Text in the request's path. */
  path: z.string().default(''),
  /** A token or a client address, so that only one caller meets the fault. */
  from: z.string().optional(),
  times: z.int().positive().default(1),
  /** The function does its work, and only its answer is lost. */
  afterWork: z.boolean().default(false),
});

export type SupabaseFault = z.infer<typeof supabaseFault>;

export interface SupabaseFaults {
  add: (fault: SupabaseFault) => void;
  clear: () => void;
  /** Uses up one of the faults arranged for this request. */
  take: (request: IncomingMessage) => SupabaseFault | undefined;
}

function meets({ url = '', rawHeaders }: IncomingMessage, fault: SupabaseFault): boolean {
  const { answer, path, from, times } = fault;
  const isFrom = !from || rawHeaders.some((value) => value.replace(/^Bearer /, '') === from);
  return times > 0 && isFrom && ANSWERS[answer].at.test(url) && url.includes(path);
}

export function createSupabaseFaults(): SupabaseFaults {
  const faults: SupabaseFault[] = [];
  return {
    add: (fault) => void faults.push(fault),
    clear: () => void faults.splice(0),
    take(request) {
      const fault = faults.find((each) => meets(request, each));
      if (fault) fault.times -= 1;
      return fault;
    },
  };
}

export function answerWithFault(response: ServerResponse, { answer }: SupabaseFault): void {
  const { status, body } = ANSWERS[answer];
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
}
