import type { Contact } from '../rows/contacts.ts';
import { fullName } from '../rows/read-names.ts';
import { remembering } from '../remembering.ts';
import { valuesOf } from './changes.ts';
import type { ImportPlan } from './plan-import.ts';

const LONGEST_NOTE = 4000;

/** Notes joined into as few as hold them. */
function joinNotes(notes: string[]): string[] {
  const joined: string[] = [];
  for (const note of notes) {
    const longer = `${joined.at(-1) ?? ''}\n${note}`;
    if (joined.length > 0 && longer.length <= LONGEST_NOTE) joined[joined.length - 1] = longer;
    else joined.push(note);
  }
  return joined;
}

/** The plan as one list for each table, which is how `store_import` takes it. */
export function recordsOf(
  { clients, updates }: ImportPlan,
  withUpdates: boolean,
): Record<string, object[]> {
  const customerId = remembering<string, string>(() => crypto.randomUUID());
  // Someone with an e-mail address is found by it.
  const customerOf = (accountId: string, person: Contact): string | undefined =>
    person.email ? undefined : customerId(`${accountId} ${fullName(person)} ${person.phone ?? ''}`);

  const properties = clients
    .flatMap(({ accountId, properties }) =>
      properties.map((property) => ({ accountId, ...property })),
    )
    .sort((a, b) => a.row.row - b.row.row);
  return {
    accounts: clients.flatMap(({ account }) => account ?? []),
    joined: clients.filter(({ account }) => !account).map(({ accountId }) => ({ id: accountId })),
    contacts: clients.flatMap(({ accountId, contacts }) =>
      contacts.map((contact) => ({
        accountId,
        customerId: customerOf(accountId, contact),
        ...contact,
      })),
    ),
    properties: properties.map(
      ({ id, accountId, row, prices, startDate, status, areaId, billedThrough }, place) => ({
        id,
        accountId,
        customerId: customerOf(accountId, row),
        place,
        said: { id: row.id ?? undefined, ...valuesOf(row, prices) },
        startDate,
        endDate: row.endDate ?? undefined,
        status,
        areaId,
        pickupWeek: row.pickupWeek ?? undefined,
        pickupPrice: row.pickupPrice ?? undefined,
        stopOrder: row.stopOrder ?? undefined,
        billedThrough,
        ...row.pin,
      }),
    ),
    notes: properties.flatMap(({ id, row }) => joinNotes(row.notes).map((body) => ({ id, body }))),
    openings: clients.flatMap(({ accountId, opening }) =>
      opening ? { ...opening, accountId } : [],
    ),
    updates: withUpdates ? updates.map(({ id, changes, said }) => ({ id, changes, said })) : [],
  };
}
