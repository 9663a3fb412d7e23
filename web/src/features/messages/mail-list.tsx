import type { LoggedMail } from '@contract/messages/mail-log.ts';
import { formatInstant } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { Button } from '@/ui/button.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { useMail } from './api/use-mail.ts';
import { useRetryMail } from './api/use-retry-mail.ts';
import { titleOf } from './mail-title.ts';

const TONES = { queued: 'yellow', sent: 'green', failed: 'red' } as const;

function MailRow({ mail }: { mail: LoggedMail }): ReactNode {
  const retry = useRetryMail();
  const detail = (
    <>
      {mail.to} ·{' '}
      <span className="whitespace-nowrap">{formatInstant(mail.sentAt ?? mail.createdAt)}</span>
      {mail.status !== 'sent' && mail.lastError && (
        <p className="text-coral-700">
          After {plural(mail.attempts, 'try', 'tries')}: {mail.lastError}
        </p>
      )}
    </>
  );
  return (
    <Row title={titleOf(mail)} detail={detail}>
      {mail.canRetry && (
        <Button
          variant="secondary"
          size="sm"
          busy={retry.isPending}
          onClick={() => retry.mutate(mail.id)}
        >
          Send Again
        </Button>
      )}
      <Badge tone={TONES[mail.status]}>{capitalise(mail.status)}</Badge>
    </Row>
  );
}

interface MailListProps {
  subscriptionId?: string;
  status?: LoggedMail['status'];
  limit: number;
}

export function MailList({ subscriptionId, status, limit }: MailListProps): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Loaded query={useMail({ subscriptionId, status, limit, offset })}>
      {({ rows, total }) => (
        <>
          {total === 0 && <EmptyState>No mail to show.</EmptyState>}
          <Rows>
            {rows.map((mail) => (
              <MailRow key={mail.id} mail={mail} />
            ))}
          </Rows>
          <Pager
            label="Pages of mail"
            offset={offset}
            limit={limit}
            total={total}
            onChange={setOffset}
          />
        </>
      )}
    </Loaded>
  );
}
