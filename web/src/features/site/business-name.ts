import { useSite } from './api/use-site.ts';

/** A site that was built without its settings has no name until they arrive. */
export function useBusinessName(): string {
  return useSite((site) => site.businessName).data ?? 'Home';
}
