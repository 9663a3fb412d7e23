import { readdir } from 'node:fs/promises';
import { z } from 'zod';
import type { Endpoint } from '../../supabase/functions/_shared/contract/endpoint.ts';

const CONTRACT = new URL('../../supabase/functions/_shared/contract/', import.meta.url);
const marks = z.object({ method: z.string(), path: z.string(), access: z.string() });

const isEndpoint = (exported: unknown): exported is Endpoint => marks.safeParse(exported).success;

/** Every call that the contract defines, by its exported name. */
export async function contractEndpoints(): Promise<Map<string, Endpoint>> {
  const endpoints = new Map<string, Endpoint>();
  const entries = await readdir(CONTRACT, { recursive: true });
  const files = entries.filter((file) => /(?<!\.test)\.ts$/.test(file)).sort();
  for (const file of files) {
    const exports: unknown = await import(new URL(file, CONTRACT).href);
    for (const [name, exported] of Object.entries(exports ?? {})) {
      if (!isEndpoint(exported)) continue;
      if (endpoints.has(name)) throw new Error(`Two calls of the contract are named ${name}.`);
      endpoints.set(name, exported);
      if ('preview' in exported && isEndpoint(exported.preview)) {
        endpoints.set(`${name}Preview`, exported.preview);
      }
    }
  }
  return endpoints;
}
