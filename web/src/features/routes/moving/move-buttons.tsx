import type { Route, RouteStop } from '@contract/routes/routes.ts';
import type { ReactNode } from 'react';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { MoveDialog } from './move-dialog.tsx';
import { SplitDialog } from './split-dialog.tsx';

interface MoveSelectedButtonProps {
  subscriptionIds: string[];
  onDone: () => void;
}

export function MoveSelectedButton(selection: MoveSelectedButtonProps): ReactNode {
  return (
    <DialogButton label="Change Route or Days">
      {(close) => <MoveDialog {...selection} onClose={close} />}
    </DialogButton>
  );
}

export function RouteMoveButtons({
  route,
  stops,
}: {
  route: Route;
  stops: RouteStop[];
}): ReactNode {
  return (
    <>
      <DialogButton label="Move Stops" disabled={stops.length === 0}>
        {(close) => <MoveDialog stops={stops} onClose={close} />}
      </DialogButton>
      <DialogButton label="Split Route" disabled={stops.length < 2}>
        {(close) => <SplitDialog route={route} stops={stops} onClose={close} />}
      </DialogButton>
    </>
  );
}
