import type { CustomerRequest } from '@contract/requests/requests.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { useWithdrawRequest } from './api/use-withdraw-request.ts';

function wording({ status, priceCents }: CustomerRequest): { action: string; effect: string } {
  if (status === 'offered')
    return { action: 'Decline Offer', effect: 'We will not come, and nothing is charged.' };
  if (status !== 'booked')
    return { action: 'Withdraw Request', effect: 'The office will take no further action on it.' };
  const money = priceCents
    ? ` The ${formatMoney(priceCents)} is dropped, or credited back if it was already invoiced.`
    : '';
  return { action: 'Cancel Pickup', effect: `We will not come for this one.${money}` };
}

export function WithdrawButton({ request }: { request: CustomerRequest }): ReactNode {
  const withdraw = useWithdrawRequest(request.id);
  const { action, effect } = wording(request);
  return (
    <ConfirmButton label={action} title={`${action}?`} danger action={withdraw}>
      {effect}
    </ConfirmButton>
  );
}
