import type { OwnAccount } from '@contract/accounts/accounts.ts';
import type { ReactNode } from 'react';
import { Dialog, DialogSubject } from '@/ui/dialog.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useAmountToPay } from './api/use-amount-to-pay.ts';
import { PayForm } from './pay-form.tsx';

interface PayNowDialogProps {
  account: OwnAccount;
  token: string;
  onClose: () => void;
}

export function PayNowDialog({ account, token, onClose }: PayNowDialogProps): ReactNode {
  const amount = useAmountToPay(token);
  return (
    <DialogSubject value={`Account ${account.number}, ${account.name}`}>
      <Dialog title="Pay Now" onClose={onClose}>
        <Loaded query={amount}>
          {(loaded) => <PayForm token={token} amount={loaded} fromPortal />}
        </Loaded>
      </Dialog>
    </DialogSubject>
  );
}
