import { NOTICE_DAYS } from '@domain/deadlines.ts';
import { useState, type ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useGiveNotice } from './api/use-give-notice.ts';
import { useNoticePreview } from './api/use-notice-preview.ts';
import { NoticeTerms } from './notice-terms.tsx';

const WORDING = {
  customer: {
    title: `Give ${NOTICE_DAYS} days' notice?`,
    confirmLabel: 'Give Notice',
    cancelLabel: 'Keep My Service',
  },
  office: { title: "Record the customer's notice?", confirmLabel: 'Record Notice' },
};

interface NoticeDialogProps {
  viewer: Viewer;
  subscriptionId: string;
  onClose: () => void;
}

export function NoticeDialog({ viewer, subscriptionId, onClose }: NoticeDialogProps): ReactNode {
  const [givenOn, setGivenOn] = useState('');
  const preview = useNoticePreview(viewer, subscriptionId, givenOn);
  const give = useGiveNotice(viewer, subscriptionId);

  return (
    <ConfirmDialog
      {...WORDING[viewer]}
      danger
      disabled={!preview.data}
      busy={give.isPending}
      error={give.error}
      onConfirm={() => give.mutate(givenOn, { onSuccess: onClose })}
      onClose={onClose}
    >
      {viewer === 'office' ? (
        <TextField
          label="Received On"
          type="date"
          hint="Leave it empty for today."
          value={givenOn}
          onChange={({ target }) => setGivenOn(target.value)}
        />
      ) : (
        <p>
          This is your written notice. We confirm it by email, and you can withdraw it here until
          service ends.
        </p>
      )}
      <div aria-live="polite">
        <Loaded query={preview}>
          {({ endDate, lastCharge }) => (
            <NoticeTerms endDate={endDate} charge={lastCharge} isLast />
          )}
        </Loaded>
      </div>
    </ConfirmDialog>
  );
}
