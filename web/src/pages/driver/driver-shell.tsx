import type { StaffUser } from '@contract/sessions/sessions.ts';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { useStockBinPhotos } from '@/features/driver/api/use-bin-photos.ts';
import { usePhone } from '@/features/driver/api/use-phone.ts';
import { useSync } from '@/features/driver/api/use-sync.ts';
import { useOfflineCopy, type OfflineCopy } from '@/features/driver/use-offline-copy.ts';
import { useWipeWhenSignedOut } from '@/features/driver/use-wipe-when-signed-out.ts';
import { useLinkedCode } from '@/features/sessions/staff/driver-code-form.tsx';
import { staffSession } from '@/lib/session.ts';
import { useSignedIn } from '@/lib/use-signed-in.ts';
import { Loaded } from '@/ui/loaded.tsx';
import { LoginPage } from './login-page.tsx';
import type { Shift } from './use-shift.ts';

const NO_STORAGE =
  'This browser lets the page keep nothing. Leave private browsing, or free some space.';

function OnShift({ driver, copy }: { driver: StaffUser; copy: OfflineCopy }): ReactNode {
  const kept = usePhone(driver.id);
  const sync = useSync(driver.id, kept.data?.unsent ?? []);
  useStockBinPhotos(driver.id, kept.data);

  return (
    <Loaded query={kept} skeleton={<div className="h-14 bg-sea-900" />} failure={NO_STORAGE}>
      {(phone) => <Outlet context={{ driver, phone, sync, copy } satisfies Shift} />}
    </Loaded>
  );
}

export function DriverShell(): ReactNode {
  const driver = useSignedIn(staffSession);
  const copy = useOfflineCopy();
  const hasCode = useLinkedCode() !== null;
  useWipeWhenSignedOut(driver !== null);

  return driver && !hasCode ? (
    <OnShift key={driver.id} driver={driver} copy={copy} />
  ) : (
    <LoginPage />
  );
}
