import type { ClosurePreview } from '@contract/closures/closures.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Callout } from '@/ui/callout.tsx';
import { Fact } from '@/ui/facts.tsx';
import { AffectedList } from './affected-list.tsx';
import { WhoIsTold } from './who-is-told.tsx';

export function ClosureFigures({
  preview,
  message,
}: {
  preview: ClosurePreview;
  message?: string;
}): ReactNode {
  const { headline, affected, ways, creditCents } = preview;
  return (
    <>
      <Callout tone="warning" title={headline}>
        {message && <p className="whitespace-pre-line">{message}</p>}
      </Callout>
      <WhoIsTold properties={affected.length} ways={ways}>
        <Fact label={creditCents < 0 ? 'Credit withdrawn' : 'Credit in all'}>
          {creditCents === 0 ? null : formatMoney(Math.abs(creditCents))}
        </Fact>
      </WhoIsTold>
      <AffectedList affected={affected} />
    </>
  );
}
