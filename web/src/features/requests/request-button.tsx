import type { AskedKind } from '@contract/requests/requests.ts';
import type { IslandDate } from '@domain/island-date.ts';
import type { ComponentProps, ReactNode } from 'react';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { useMakeRequest } from './api/use-make-request.ts';
import { RequestDialog } from './request-dialog.tsx';

const TITLES: Record<AskedKind, string> = {
  missed: 'Report a Missed Pickup',
  extra: 'Ask for an Extra Pickup',
  bulk: 'Ask for a Bulk Pickup',
};

interface RequestButtonProps extends Partial<
  Omit<ComponentProps<typeof DialogButton>, 'children'>
> {
  subscriptionId: string;
  kind: AskedKind;
  /** The date that the dialog starts with. */
  date?: IslandDate;
  today: IslandDate | undefined;
}

export function RequestButton({
  subscriptionId,
  kind,
  date,
  today,
  ...button
}: RequestButtonProps): ReactNode {
  const { mutateAsync } = useMakeRequest(subscriptionId);
  return (
    <DialogButton label={TITLES[kind]} {...button}>
      {(close) => (
        <RequestDialog
          title={TITLES[kind]}
          {...{ kind, date, today }}
          send={mutateAsync}
          onClose={close}
        />
      )}
    </DialogButton>
  );
}
