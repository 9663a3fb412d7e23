import type { ReactNode } from 'react';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useBoard } from '../api/use-board.ts';
import { RouteProgressList } from './progress-card.tsx';

export function TrucksCard(): ReactNode {
  return (
    <Card
      title="Today's Trucks"
      actions={<ButtonLink to="/admin/board">Open the Board</ButtonLink>}
    >
      <Loaded query={useBoard('')}>{(board) => <RouteProgressList board={board} />}</Loaded>
    </Card>
  );
}
