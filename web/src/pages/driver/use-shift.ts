import type { StaffUser } from '@contract/sessions/sessions.ts';
import { useOutletContext } from 'react-router-dom';
import type { Sync } from '@/features/driver/api/use-sync.ts';
import type { PhoneState } from '@/features/driver/phone/read-phone.ts';
import type { OfflineCopy } from '@/features/driver/use-offline-copy.ts';

export interface Shift {
  driver: StaffUser;
  phone: PhoneState;
  sync: Sync;
  copy: OfflineCopy;
}

export function useShift(): Shift {
  return useOutletContext();
}
