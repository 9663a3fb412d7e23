import type { ReactNode } from 'react';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { DialogSubject } from '@/ui/dialog.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useOwnWays } from '../api/use-ways.ts';
import { asTyped, describeDeadEnd, describeWays } from './describe-ways.ts';
import { WaysDialog } from './ways-dialog.tsx';

export function OwnWaysCard(): ReactNode {
  return (
    <Card title="How We Reach You">
      <Loaded query={useOwnWays()}>
        {(ways) => (
          <div className="space-y-3">
            <p className="text-[0.9375rem] wrap-anywhere text-ink-800">{describeWays(ways)}</p>
            {ways.textPhone && ways.textProblem && (
              <Callout tone="warning">
                {describeDeadEnd(asTyped(ways.textPhone), ways.textProblem)}
              </Callout>
            )}
            <DialogSubject value="For all your properties">
              <DialogButton label="Choose How">
                {(close) => <WaysDialog viewer="customer" ways={ways} onClose={close} />}
              </DialogButton>
            </DialogSubject>
          </div>
        )}
      </Loaded>
    </Card>
  );
}
