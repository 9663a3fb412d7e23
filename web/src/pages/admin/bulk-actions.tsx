import type { Permission } from '@contract/permissions.ts';
import type { ComponentType, ReactNode } from 'react';
import { MoveSelectedButton } from '@/features/routes/moving/move-buttons.tsx';
import { ExportButton } from '@/features/subscriptions/table/export-button.tsx';
import type { Selection } from '@/features/subscriptions/table/subscription-table.tsx';
import { useMay } from '@/lib/use-may.ts';
import { ButtonLink } from '@/ui/button-link.tsx';

// In the history's state, since thousands of ids would not fit an address.
function RaisePrices({ subscriptionIds }: Selection): ReactNode {
  return (
    <ButtonLink to="/admin/price-rises" state={{ subscriptionIds }}>
      Raise Prices
    </ButtonLink>
  );
}

function WriteToThem({ subscriptionIds }: Selection): ReactNode {
  return (
    <ButtonLink to="/admin/messages" state={{ subscriptionIds }}>
      Write to Them
    </ButtonLink>
  );
}

function ExportSelected({ subscriptionIds }: Selection): ReactNode {
  return <ExportButton label="Export Selected" rows={{ subscriptionIds }} />;
}

/** What can be done to the subscriptions selected in the table. Each draws its own button. */
const ACTIONS: { needs: Permission; Action: ComponentType<Selection> }[] = [
  { needs: 'messages', Action: WriteToThem },
  { needs: 'dispatch', Action: MoveSelectedButton },
  { needs: 'prices', Action: RaisePrices },
  { needs: 'export', Action: ExportSelected },
];

export function BulkActions(selection: Selection): ReactNode {
  const may = useMay();
  return ACTIONS.map(
    ({ needs, Action }, index) => may(needs) && <Action key={index} {...selection} />,
  );
}
