import type { AffectedSubscription } from '@contract/closures/closures.ts';
import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { PhoneLink } from '@/ui/contact-links.tsx';
import { Row, Rows } from '@/ui/rows.tsx';

const days = (dates: string[]): string =>
  dates.map((date) => formatDate(date, 'shortDay')).join('; ');

function changeOf({ dropped, added, nextPickup }: AffectedSubscription): string {
  const changes = [
    dropped.length > 0 && `Loses ${days(dropped)}`,
    added.length > 0 ? `Gains ${days(added)}` : nextPickup && `Next ${days([nextPickup])}`,
  ];
  return changes.filter(Boolean).join(' · ');
}

function Group({
  title,
  open,
  members,
}: {
  title: string;
  open: boolean;
  members: AffectedSubscription[];
}): ReactNode {
  if (members.length === 0) return null;
  const label = `${title}: ${plural(members.length, 'property', 'properties')}`;
  return (
    <details open={open} className="rounded-xl border border-sand-200 px-3 open:pb-3">
      <summary className="py-2.5 font-semibold">{label}</summary>
      <Rows label={label}>
        {members.map((each) => (
          <Row
            key={each.subscriptionId}
            title={`${each.name}, ${each.address}`}
            detail={changeOf(each)}
          >
            {!each.hasEmail && each.phone && <PhoneLink phone={each.phone} />}
          </Row>
        ))}
      </Rows>
    </details>
  );
}

export function AffectedList({ affected }: { affected: AffectedSubscription[] }): ReactNode {
  if (affected.length === 0)
    return <p>Nobody&apos;s pickups change, so nobody is told. The banner still follows.</p>;
  return (
    <>
      <Group
        title="Told by text or the call list"
        open
        members={affected.filter(({ hasEmail }) => !hasEmail)}
      />
      <Group
        title="Told by mail"
        open={affected.length <= 5}
        members={affected.filter(({ hasEmail }) => hasEmail)}
      />
    </>
  );
}
