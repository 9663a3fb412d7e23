import { useEffect, type ReactNode } from 'react';
import { forgetDraft } from '../signup/draft.ts';
import { NextSteps } from './next-steps.tsx';

export function SignupReceived(): ReactNode {
  useEffect(forgetDraft, []);
  return (
    <>
      <p>Thank you. There is nothing to pay now: an invoice will follow.</p>
      <NextSteps
        steps={[
          'Pickups begin once the office has confirmed your signup.',
          'You can pay the invoice by cash or check.',
        ]}
      />
    </>
  );
}
