import { CLIENT_IP_HEADER } from '../../local/functions/forward.ts';
import { getClientAddress } from '../../supabase/functions/_shared/contract/site/site.ts';
import { networkOf } from '../../supabase/functions/_shared/platform/http/client-address.ts';
import { HOSTS } from '../deploy/hosts.ts';
import { ask, type Check } from './check.ts';

// Set aside for documentation, so it is never the doctor's own.
const MADE_UP = '192.0.2.1';
const HEADERS = [CLIENT_IP_HEADER, ...Object.values(HOSTS).map((host) => host.clientIpHeader)];

async function addressSeen(siteUrl: string, headers?: Record<string, string>): Promise<string> {
  const response = await ask(`${siteUrl}${getClientAddress.path}`, headers);
  if (!response.ok) throw new Error(`${getClientAddress.path} answered ${response.status}.`);
  return getClientAddress.response.parse(await response.json()).clientAddress;
}

export const clientAddress: Check<string> = {
  name: 'Client address',
  async examine(siteUrl) {
    if ((await addressSeen(siteUrl)) === networkOf(undefined)) {
      return ["A visitor's address does not reach the function, so all visitors share one limit."];
    }
    const claims = Object.fromEntries(HEADERS.map((name) => [name, MADE_UP]));
    return (await addressSeen(siteUrl, claims)) === MADE_UP
      ? ['A visitor can claim any address, and so slip the limits: the host passes the claim on.']
      : [];
  },
  remedy:
    "See that SITE_HOST names the host that serves this address, and run npm run deploy. If it does, Supabase drops that host's header: try the other host.",
};
