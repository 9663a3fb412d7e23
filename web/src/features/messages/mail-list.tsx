import type { LoggedMail } from '@contract/messages/mail-log.ts';
import { formatInstant } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Badge, type Tone } from '@/ui/badge.tsx';
import { Button } from '@/ui/button.tsx';
import { PagedList } from '@/ui/paged-list.tsx';
import { Row } from '@/ui/rows.tsx';
import { useMail } from './api/use-mail.ts';
import { useRetryMail } from './api/use-retry-mail.ts';
import { titleOf } from './mail-title.ts';
import { asTyped } from './ways/describe-ways.ts';

const FATES = {
  delivered: ['Delivered', 'green'],
  bounced: ['Bounced', 'red'],
  refused: ['Failed', 'red'],
  unconfirmed: ['Unconfirmed', 'red'],
  unreachable: ['Failed', 'red'],
  expired: ['Expired', 'red'],
  overtaken: ['Dropped', 'grey'],
} as const;

function standingOf({ way, status, fate }: LoggedMail): readonly [string, Tone] {
  if (fate) return FATES[fate];
  if (status === 'queued') return [way === 'call' ? 'To call' : 'Queued', 'yellow'];
  return status === 'sent' ? [way === 'call' ? 'Told' : 'Sent', 'green'] : ['Failed', 'red'];
}

function whereTo({ way, to, calledBy }: LoggedMail): string {
  if (way === 'call') return calledBy ? `Called by ${calledBy}` : 'Call list';
  return way === 'text' ? `Text to ${asTyped(to)}` : to;
}

function MailRow({ mail }: { mail: LoggedMail }): ReactNode {
  const retry = useRetryMail();
  const [standing, tone] = standingOf(mail);
  const detail = (
    <>
      {whereTo(mail)} ·{' '}
      <span className="whitespace-nowrap">{formatInstant(mail.sentAt ?? mail.createdAt)}</span>
      {mail.status !== 'sent' && mail.lastError && (
        <p className={tone === 'grey' ? undefined : 'text-coral-700'}>
          {mail.attempts > 1 && `After ${plural(mail.attempts, 'try', 'tries')}: `}
          {mail.lastError}
          {mail.isPassedOn && ' It was passed to the next way.'}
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
      <Badge tone={tone}>{standing}</Badge>
    </Row>
  );
}

interface MailListProps {
  subscriptionId?: string;
  accountId?: string;
  status?: LoggedMail['status'];
  limit: number;
}

export function MailList({ limit, ...filter }: MailListProps): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <PagedList
      query={useMail({ ...filter, limit, offset })}
      label="Mail"
      empty="No mail to show."
      offset={offset}
      limit={limit}
      onChange={setOffset}
    >
      {(mail) => <MailRow key={mail.id} mail={mail} />}
    </PagedList>
  );
}
