import { getOwnStatement, getStatement, type Statement } from '@contract/billing/statements.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useStatement(viewer: Viewer, id: string): UseQueryResult<Statement> {
  const params = { id };
  return useQuery({
    queryKey: [getStatement.path, viewer, id],
    queryFn: () =>
      viewer === 'office' ? call(getStatement, { params }) : call(getOwnStatement, { params }),
  });
}
