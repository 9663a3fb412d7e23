import type { Mailing } from '@contract/messages/mailings.ts';
import { formatCount } from '@domain/format-count.ts';
import { formatInstant, weekdayName } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { PagedList } from '@/ui/paged-list.tsx';
import { Row } from '@/ui/rows.tsx';
import { useMailings, useStopMailing } from '../api/use-mailings.ts';

const LIMIT = 10;

function audienceOf({ areaNames, weekday, chosenProperties }: Mailing): string {
  const who = chosenProperties
    ? plural(chosenProperties, 'subscription')
    : areaNames.join(', ') || 'All active customers';
  return weekday ? `${who}, ${weekdayName(weekday)}s` : who;
}

function progressOf({ mailed, texted, called, waiting, toCall, notReached }: Mailing): string {
  const counts = { mailed, texted, called, waiting, 'to call': toCall, 'not reached': notReached };
  return Object.entries(counts)
    .flatMap(([what, count]) => (count > 0 ? `${formatCount(count)} ${what}` : []))
    .join(', ');
}

function StatusBadge({ status, waiting, toCall }: Mailing): ReactNode {
  if (status === 'stopped') return <Badge>Stopped</Badge>;
  if (status === 'scheduled') return <Badge tone="blue">Scheduled</Badge>;
  return waiting + toCall > 0 ? (
    <Badge tone="yellow">Going out</Badge>
  ) : (
    <Badge tone="green">Sent</Badge>
  );
}

function MailingRow({ mailing }: { mailing: Mailing }): ReactNode {
  const stop = useStopMailing(mailing.id);
  const { subject, body, status, waiting, toCall, sendAt, writtenBy, isNews } = mailing;
  const detail = (
    <>
      <p>
        {audienceOf(mailing)} · {formatInstant(sendAt)}
      </p>
      <p>{progressOf(mailing)}</p>
      <details>
        <summary className="w-fit cursor-pointer py-1.5 font-medium text-sea-700">
          {isNews ? 'News' : 'Notice'} by {writtenBy}
        </summary>
        <p className="whitespace-pre-line text-ink-800">{body}</p>
      </details>
    </>
  );
  return (
    <Row title={subject} detail={detail}>
      {(status === 'scheduled' || waiting + toCall > 0) && (
        <ConfirmButton
          label="Stop"
          confirmLabel="Stop It"
          title="Stop this message?"
          action={stop}
          danger
        >
          Nobody who does not have it yet will get it, and its calls come off the call list.
        </ConfirmButton>
      )}
      <StatusBadge {...mailing} />
    </Row>
  );
}

export function MailingList(): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <PagedList
      query={useMailings({ limit: LIMIT, offset })}
      label="Messages"
      empty="Nothing has been written yet."
      offset={offset}
      limit={LIMIT}
      onChange={setOffset}
    >
      {(mailing) => <MailingRow key={mailing.id} mailing={mailing} />}
    </PagedList>
  );
}
