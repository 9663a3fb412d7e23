import type { HistoryEntry } from '@contract/history/history.ts';
import { formatInstant } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { PagedList } from '@/ui/paged-list.tsx';
import { Row } from '@/ui/rows.tsx';
import { useHistory } from './api/use-history.ts';
import { changeLines, headline } from './describe-entry.ts';

function Changes({ entry }: { entry: HistoryEntry }): ReactNode {
  const lines = changeLines(entry);
  const list = (
    <ul className="text-ink-800">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
  if (entry.action === 'update' || lines.length === 0) return list;
  return (
    <details>
      <summary className="w-fit cursor-pointer py-0.5">Details</summary>
      {list}
    </details>
  );
}

function Whose({
  entry: { title, subscriptionId, accountId },
}: {
  entry: HistoryEntry;
}): ReactNode {
  if (!subscriptionId && !accountId) return title;
  const page = subscriptionId ? `subscriptions/${subscriptionId}` : `accounts/${accountId ?? ''}`;
  return (
    <Link to={`/admin/${page}`} className={LINK_STYLE}>
      {title}
    </Link>
  );
}

interface HistoryListProps {
  subscriptionId?: string;
  subject?: string;
  limit: number;
}

export function HistoryList({ subscriptionId, subject, limit }: HistoryListProps): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <PagedList
      query={useHistory({ subscriptionId, subject, limit, offset })}
      label="Changes"
      empty="Nothing has changed yet."
      offset={offset}
      limit={limit}
      onChange={setOffset}
    >
      {(entry) => (
        <Row
          key={entry.id}
          title={
            <>
              {headline(entry)}
              {!subscriptionId && entry.title && (
                <>
                  : <Whose entry={entry} />
                </>
              )}
            </>
          }
          detail={
            <>
              {entry.actor} · {formatInstant(entry.happenedAt)}
              <Changes entry={entry} />
            </>
          }
        />
      )}
    </PagedList>
  );
}
