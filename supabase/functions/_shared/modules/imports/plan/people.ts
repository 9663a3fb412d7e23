import type { Contact } from '../rows/contacts.ts';
import { fullName, nameKey } from '../rows/read-names.ts';
import type { Row } from '../rows/read-row.ts';

export type NewContact = Contact & {
  /** Null for a billing contact. */
  subscriptionId: string | null;
};

/**
 * The first row's person is billed. A contact has one e-mail and one phone, so further ones make
 * further contacts. Someone else on a later row, such as a tenant, sees only that property.
 */
export function contactsOf(
  rows: Row[],
  idOf: (row: Row) => string | undefined,
  isNewAccount: boolean,
): NewContact[] {
  const listed = rows.find(({ contacts }) => contacts)?.contacts;
  if (listed)
    return isNewAccount ? listed.map((contact) => ({ ...contact, subscriptionId: null })) : [];

  const payer = isNewAccount ? rows[0] : undefined;
  const pays = (row: Row): boolean =>
    row === payer || (payer !== undefined && nameKey(fullName(row)) === nameKey(fullName(payer)));
  const seen = new Set<string>();
  const unseen = (values: string[]): string[] =>
    values.filter((value) => !seen.has(value) && seen.add(value));

  return rows.flatMap((row, index) => {
    const { firstName, lastName } = row;
    const subscriptionId = pays(row) ? null : idOf(row);
    if (subscriptionId === undefined) return [];
    // The first e-mail and phone are on the subscription itself.
    const from = subscriptionId ? 1 : 0;
    const [emails, phones] = [unseen(row.emails.slice(from)), unseen(row.phones.slice(from))];
    const length = Math.max(emails.length, phones.length, index === 0 && !subscriptionId ? 1 : 0);
    return Array.from({ length }, (_, at) => ({
      firstName,
      lastName,
      email: emails[at] ?? null,
      phone: phones[at] ?? null,
      subscriptionId,
    }));
  });
}
