import type { WaysOfTelling } from '@contract/closures/ways.ts';
import { formatCount } from '@domain/format-count.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Callout } from '@/ui/callout.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';

interface WhoIsToldProps {
  properties: number;
  ways: WaysOfTelling;
  /** More facts. */
  children?: ReactNode;
}

export function WhoIsTold({ properties, ways, children }: WhoIsToldProps): ReactNode {
  const { mail, text, call, mailsLeft } = ways;
  return (
    <>
      <Facts className="grid-cols-3">
        <Fact label="Properties">{formatCount(properties)}</Fact>
        <Fact label="Mails">{formatCount(mail)}</Fact>
        <Fact label="Texts">{text > 0 ? formatCount(text) : null}</Fact>
        <Fact label="To call">{call > 0 ? formatCount(call) : null}</Fact>
        {children}
      </Facts>
      {mailsLeft !== null && mail > mailsLeft && (
        <Callout tone="warning" title="The mails will not all leave today">
          Your mail allowance has room for {plural(mailsLeft, 'more mail')}. The rest wait for it.
        </Callout>
      )}
    </>
  );
}
