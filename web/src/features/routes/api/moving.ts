import {
  moveStops,
  previewRouteMove,
  type MovePreview,
  type RouteMove,
} from '@contract/routes/moves.ts';
import { call } from '@/lib/api.ts';
import { plural } from '@/lib/plural.ts';
import type { Proposal } from '@/lib/use-proposal.ts';

export function moving(
  body: RouteMove,
  isCorrection: boolean,
): Proposal<MovePreview, { moved: number }> {
  return {
    input: body,
    preview: () => call(previewRouteMove, { body }),
    make: ({ shown }) => call(moveStops, { body: { ...body, isCorrection }, query: { shown } }),
    done: ({ moved }) => ({ title: `${plural(moved, 'Stop')} Moved` }),
  };
}
