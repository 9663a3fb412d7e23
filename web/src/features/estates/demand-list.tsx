import type { WaitingPerson } from '@contract/estates/waiting-list.ts';
import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { Stack } from '@/ui/columns.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { EmailLink, PhoneLink } from '@/ui/contact-links.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Row } from '@/ui/rows.tsx';
import { ShortList } from '@/ui/short-list.tsx';
import { useDeleteWaiting, useDemand, useTickOff } from './api/use-waiting-list.ts';

function Person({ person, isDone }: { person: WaitingPerson; isDone: boolean }): ReactNode {
  const { id, name, email, phone, note, date } = person;
  const tickOff = useTickOff(id);
  const remove = useDeleteWaiting(id);
  const detail = (
    <>
      <p className="flex flex-wrap items-baseline gap-x-3 *:py-0.5">
        <span>Since {formatDate(date, 'short')}</span>
        {email && <EmailLink email={email} />}
        {phone && <PhoneLink phone={phone} />}
      </p>
      {note && <p className="whitespace-pre-line">{note}</p>}
    </>
  );
  return (
    <Row title={name} detail={detail} className="*:first:basis-64">
      <Button
        variant="secondary"
        size="sm"
        busy={tickOff.isPending}
        onClick={() => tickOff.mutate(!isDone)}
      >
        {isDone ? 'Put Back' : 'Tick Off'}
      </Button>
      <ConfirmButton
        label="Delete"
        variant="quietDanger"
        title={`Delete ${name}?`}
        danger
        action={remove}
      >
        Their name and details are removed for good.
      </ConfirmButton>
    </Row>
  );
}

export function DemandList({ status }: { status: 'waiting' | 'done' }): ReactNode {
  const isDone = status === 'done';
  return (
    <Loaded query={useDemand(status)}>
      {(estates) => (
        <Stack>
          {estates.length === 0 && (
            <EmptyState>{isDone ? 'Nobody has been ticked off.' : 'Nobody is waiting.'}</EmptyState>
          )}
          {estates.map(({ estate, servedIn, people }) => (
            <Card
              key={estate}
              title={estate}
              actions={
                <>
                  {servedIn && <Badge tone="green">Now served: {servedIn}</Badge>}
                  <Badge tone="blue">{plural(people.length, 'person', 'people')}</Badge>
                </>
              }
            >
              <ShortList label="people" first={5}>
                {people.map((person) => (
                  <Person key={person.id} person={person} isDone={isDone} />
                ))}
              </ShortList>
            </Card>
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
