import type { Permission } from '@contract/permissions.ts';
import { createContext, use } from 'react';

/** The office's pages give it. A card that the portal shares with them hides nothing there. */
export const Permissions = createContext<readonly Permission[] | null>(null);

/** For hiding what the server would refuse. What needs no permission is always allowed. */
export function useMay(): (needs: Permission | undefined) => boolean {
  const permissions = use(Permissions);
  return (needs) => !needs || (permissions?.includes(needs) ?? true);
}
