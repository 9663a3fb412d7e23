import type { Contact } from '@contract/accounts/contacts.ts';

export const fullName = ({ firstName, lastName }: Contact): string =>
  `${firstName} ${lastName}`.trim();
