import type { Ways } from '@contract/messages/ways.ts';
import { formatInstant } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import type { WhichAccount } from '@/lib/read.ts';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { useWays } from '../api/use-ways.ts';
import { describeWays } from './describe-ways.ts';
import { WaysDialog } from './ways-dialog.tsx';

function WaysRow({ ways }: { ways: Ways }): ReactNode {
  const { name, agreedAt, agreedBy, wantsNews } = ways;
  const detail = (
    <>
      <p>{describeWays(ways)}</p>
      {agreedAt && (
        <p>
          Agreed to texts on {formatInstant(agreedAt, 'short')},{' '}
          {agreedBy === 'Customer' ? 'in the portal' : `as told to ${agreedBy ?? 'the office'}`}.
        </p>
      )}
      {!wantsNews && <p>Gets no news.</p>}
    </>
  );
  return (
    <Row title={name} detail={detail}>
      <DialogButton needs="customers" label="Choose How">
        {(close) => <WaysDialog viewer="office" ways={ways} onClose={close} />}
      </DialogButton>
    </Row>
  );
}

export function WaysCard(which: WhichAccount): ReactNode {
  return (
    <Card title="Reaching Them">
      <Loaded query={useWays(which)}>
        {(people) => (
          <Rows>
            {people.map((ways) => (
              <WaysRow key={ways.id} ways={ways} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Card>
  );
}
