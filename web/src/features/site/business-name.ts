import { useSite } from './api/use-site.ts';

/** Stands in only until the settings arrive, in a site that was built without them. */
const PLACEHOLDER_NAME = 'Love City Hauling';

export function useBusinessName(): string {
  return useSite((site) => site.businessName).data ?? PLACEHOLDER_NAME;
}
