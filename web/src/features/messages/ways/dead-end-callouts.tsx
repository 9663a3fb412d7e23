import type { DeadEnd } from '@contract/messages/ways.ts';
import type { ReactNode } from 'react';
import type { WhichAccount } from '@/lib/read.ts';
import { Callout } from '@/ui/callout.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { useTryAddressAgain, useWays } from '../api/use-ways.ts';
import { asTyped, describeDeadEnd } from './describe-ways.ts';

function DeadEndCallout({
  title,
  address,
  deadEnd,
}: {
  title: string;
  address: string;
  deadEnd: DeadEnd;
}): ReactNode {
  const tryAgain = useTryAddressAgain(address);
  const action = deadEnd.reason !== 'stopped' && (
    <ConfirmButton
      needs="messages"
      label="Try This Address Again"
      title={`Use ${asTyped(address)} again?`}
      action={tryAgain}
    >
      Do this once they tell you that it works and that they want our messages. If it is mistyped,
      correct it instead.
    </ConfirmButton>
  );
  return (
    <Callout tone="warning" className="mb-4" title={title} action={action}>
      {describeDeadEnd(asTyped(address), deadEnd)}
    </Callout>
  );
}

export function DeadEndCallouts(which: WhichAccount): ReactNode {
  return useWays(which).data?.map(({ id, name, email, mailProblem, textPhone, textProblem }) => (
    <div key={id}>
      {email && mailProblem && (
        <DeadEndCallout title={`${name} gets no mail`} address={email} deadEnd={mailProblem} />
      )}
      {textPhone && textProblem && (
        <DeadEndCallout title={`${name} gets no texts`} address={textPhone} deadEnd={textProblem} />
      )}
    </div>
  ));
}
