import { useState, type ReactNode } from 'react';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Rows } from '@/ui/rows.tsx';
import { useCalls } from '../api/use-calls.ts';
import { CallRow } from './call-row.tsx';

const LIMIT = 50;

export function CallList({ status }: { status: 'waiting' | 'told' }): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Loaded query={useCalls({ status, limit: LIMIT, offset })}>
      {({ rows, total }) => (
        <>
          {total === 0 && (
            <EmptyState>
              {status === 'told' ? 'No call has been ticked off yet.' : 'There is nobody to call.'}
            </EmptyState>
          )}
          <Rows label="Calls">
            {rows.map((call) => (
              <CallRow key={call.id} call={call} />
            ))}
          </Rows>
          <Pager offset={offset} limit={LIMIT} total={total} onChange={setOffset} />
        </>
      )}
    </Loaded>
  );
}
