import type { Endpoint } from '../../supabase/functions/_shared/contract/endpoint.ts';
import { allEndpoints } from '../../supabase/functions/_shared/modules/all-endpoints.ts';
import type { TestStack } from './stack.ts';

export interface RoundTrip {
  path: string;
  body: object;
  token?: string;
}

/** Runs an endpoint's own handler against the stack, and notes each call it makes to the database. */
export async function roundTripsOf(
  stack: TestStack,
  endpoint: Endpoint,
  request: any,
  token?: string,
) {
  const trips: RoundTrip[] = [];
  const database = (as?: string) => ({
    async call(name, body, result) {
      const trip = { path: `/rest/v1/rpc/${name}`, body, token: as };
      trips.push(trip);
      const answer = await stack.supabase(trip.path, trip);
      if (answer.status !== 200) throw new Error(`${name}: ${JSON.stringify(answer.body)}`);
      return result.parse(answer.body);
    },
  });
  const system = database(stack.secretKey);
  const context: any = {
    db: database(token),
    system,
    now: () => system.call('get_now', {}, { parse: (now) => new Date(now) }),
    config: { siteUrl: stack.siteUrl },
    stripe: {},
  };
  const parsed = (part) => endpoint[part]?.parse(request[part] ?? {});
  const handler = allEndpoints.find((each) => each.endpoint === endpoint);
  const input = { params: parsed('params'), query: parsed('query'), body: parsed('body') };
  try {
    await handler?.run(input, context);
  } catch (error) {
    // A preview that is refused has still made its trips.
    if (!/^preview_change: .*"PT4/.test(String(error.message))) throw error;
  }
  return trips;
}
