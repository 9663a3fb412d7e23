import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Rows } from '@/ui/rows.tsx';
import { useStaff } from './api/use-staff.ts';
import { StaffDialog } from './staff-dialog.tsx';
import { StaffRow } from './staff-row.tsx';

export function StaffCard(): ReactNode {
  const invite = (
    <DialogButton label="Invite Staff" variant="primary">
      {(close) => <StaffDialog onClose={close} />}
    </DialogButton>
  );
  return (
    <Card title="Office and Drivers" actions={invite}>
      <Loaded query={useStaff()}>
        {(staff) => (
          <Rows>
            {staff.map((member) => (
              <StaffRow key={member.id} member={member} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Card>
  );
}
