import type { OfficeRequest } from '@contract/requests/requests.ts';
import { useState } from 'react';
import { hasStatus } from '@/lib/api-error.ts';

/** The version at a dialog's opening, though the list refreshes behind it, until a clash is reported. */
export function useSeenVersion({ version }: OfficeRequest, failure: Error | null): number {
  const [seen, setSeen] = useState(version);
  if (seen !== version && hasStatus(failure, 409) && failure.code === 'edited_meanwhile')
    setSeen(version);
  return seen;
}
