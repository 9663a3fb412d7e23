import { chargeExtraBags } from '@contract/billing/extra-bags.ts';
import type { Exception } from '@contract/pickups/board.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { plural } from '@/lib/plural.ts';
import { useMay } from '@/lib/use-may.ts';
import { ChangeButton } from '@/ui/change-button.tsx';

export function ChargeBagsButton({ stop }: { stop: Exception }): ReactNode {
  const may = useMay();
  const { subscriptionId: id, date, extraBags, bagsCharged, name } = stop;
  const bags = extraBags - bagsCharged;
  if (bags <= 0 || !may('payments')) return null;
  return (
    <ChangeButton
      label={`Charge ${plural(bags, 'Bag')}`}
      title={`Charge ${name} for ${plural(bags, 'extra bag')}?`}
      change={changeOf(chargeExtraBags, { params: { id }, body: { date } })}
      done={{ title: 'Bags Charged' }}
    />
  );
}
