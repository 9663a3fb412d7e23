import { getOwnStatement, getStatement, type Statement } from '@contract/billing/statements.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useStatement(viewer: Viewer, id: string): UseQueryResult<Statement> {
  const params = { id };
  return useQuery(
    viewer === 'office' ? readOf(getStatement, { params }) : readOf(getOwnStatement, { params }),
  );
}
