import { leaving } from '@contract/billing/leaving.ts';
import { giveOwnNotice, recordNotice } from '@contract/billing/notice.ts';
import { NOTICE_DAYS } from '@domain/deadlines.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { dayOrToday } from '@/lib/typed-fields.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { DayField } from '@/ui/day-field.tsx';
import { LeavingField } from '@/ui/leaving-field.tsx';

const DONE = { title: 'Notice Received' };
const ownNotice = z.object(leaving);
const typedNotice = ownNotice.extend({ givenOn: dayOrToday });

interface NoticeDialogProps {
  subscriptionId: string;
  onClose: () => void;
}

export function GiveNoticeDialog({ subscriptionId, onClose }: NoticeDialogProps): ReactNode {
  return (
    <ChangeFormDialog
      title={`Give ${NOTICE_DAYS} days' notice?`}
      confirmLabel="Give Notice"
      cancelLabel="Keep My Service"
      danger
      done={DONE}
      form={useZodForm(ownNotice, { reason: '' })}
      toChange={({ reason }) => changeOf(giveOwnNotice, { body: { subscriptionId, reason } })}
      onClose={onClose}
    >
      {(field) => (
        <>
          <p>
            This is your written notice. We confirm it by email, and you can withdraw it here until
            service ends.
          </p>
          <LeavingField viewer="customer" {...field('reason')} />
        </>
      )}
    </ChangeFormDialog>
  );
}

export function RecordNoticeDialog({ subscriptionId, onClose }: NoticeDialogProps): ReactNode {
  return (
    <ChangeFormDialog
      title="Record the customer's notice?"
      confirmLabel="Record Notice"
      danger
      done={DONE}
      form={useZodForm(typedNotice, { givenOn: '', reason: '' })}
      toChange={(body) => changeOf(recordNotice, { params: { id: subscriptionId }, body })}
      onClose={onClose}
    >
      {(field) => (
        <>
          <DayField label="Received On" hint="Leave it empty for today." {...field('givenOn')} />
          <LeavingField viewer="office" {...field('reason')} />
        </>
      )}
    </ChangeFormDialog>
  );
}
