import type { OfficeRequest } from '@contract/requests/requests.ts';
import { useState } from 'react';
import { hasCode } from '@/lib/api-error.ts';

/**
 * The request's version when the dialog opened, so that the server can refuse an answer to a
 * request that has changed since. It catches up only once the person has been told of that refusal.
 */
export function useSeenVersion({ version }: OfficeRequest, failure: Error | null): number {
  const [seen, setSeen] = useState(version);
  if (seen !== version && hasCode(failure, 'edited_meanwhile')) setSeen(version);
  return seen;
}
