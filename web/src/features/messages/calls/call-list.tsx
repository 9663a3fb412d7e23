import { useState, type ReactNode } from 'react';
import { PagedList } from '@/ui/paged-list.tsx';
import { useCalls } from '../api/use-calls.ts';
import { CallRow } from './call-row.tsx';

const LIMIT = 50;

export function CallList({ status }: { status: 'waiting' | 'told' }): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <PagedList
      query={useCalls({ status, limit: LIMIT, offset })}
      label="Calls"
      empty={status === 'told' ? 'No call has been ticked off yet.' : 'There is nobody to call.'}
      offset={offset}
      limit={LIMIT}
      onChange={setOffset}
    >
      {(call) => <CallRow key={call.id} call={call} />}
    </PagedList>
  );
}
