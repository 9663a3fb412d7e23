import type { Permission } from '@contract/permissions.ts';
import { staffSession } from './session.ts';
import { useSignedIn } from './use-signed-in.ts';

/** For hiding what the server would refuse. */
export function useMay(): (permission: Permission) => boolean {
  const user = useSignedIn(staffSession);
  return (permission) => user?.permissions.includes(permission) ?? false;
}
