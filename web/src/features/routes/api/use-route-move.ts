import {
  moveStops,
  previewRouteMove,
  type MovePreview,
  type RouteMove,
} from '@contract/routes/moves.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { plural } from '@/lib/plural.ts';
import { toast } from '@/lib/toast.ts';

export function useMovePreview(body: RouteMove): UseQueryResult<MovePreview> {
  return useQuery({
    queryKey: [previewRouteMove.path, body],
    queryFn: () => call(previewRouteMove, { body }),
    // It never changes unannounced under the reader's eyes, nor outlives its dialog.
    staleTime: 'static',
    gcTime: 0,
  });
}

export function useMoveStops(body: RouteMove): UseMutationResult<{ moved: number }, Error, string> {
  return useMutation({
    mutationFn: (shown) => call(moveStops, { body, query: { shown } }),
    onSuccess: ({ moved }) => toast({ title: `${plural(moved, 'Stop')} Moved` }),
  });
}
