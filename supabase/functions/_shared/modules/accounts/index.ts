import { contactEndpoints } from './contacts.ts';
import { accountEndpoints } from './endpoints.ts';
import { ownershipEndpoints } from './ownership.ts';

export { accountMails as mails } from './mails.ts';

export const endpoints = [...accountEndpoints, ...contactEndpoints, ...ownershipEndpoints];
