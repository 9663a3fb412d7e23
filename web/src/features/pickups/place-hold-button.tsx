import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { usePlaceHold } from './api/use-place-hold.ts';
import { HoldDialog } from './hold-dialog.tsx';

interface PlaceHoldButtonProps {
  viewer: Viewer;
  subscriptionId: string;
  today: string;
}

export function PlaceHoldButton({
  viewer,
  subscriptionId,
  today,
}: PlaceHoldButtonProps): ReactNode {
  const place = usePlaceHold(viewer, subscriptionId);
  return (
    <DialogButton label="Place a Hold">
      {(close) => <HoldDialog today={today} save={place.mutateAsync} onClose={close} />}
    </DialogButton>
  );
}
