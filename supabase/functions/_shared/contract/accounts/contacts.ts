import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, done, flag, id, oneOf, requiredOr } from '../fields.ts';
import { contactForm } from '../subscriptions/customers.ts';

export const CONTACT_ROLES = ['billing', 'site'] as const;

export const contact = z.object({
  /** Stands for the e-mail address, and so changes with it. */
  id,
  /** A billing contact sees the whole account. A site contact sees their properties, and no money. */
  role: z.enum(CONTACT_ROLES),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  /** A site contact's properties. Empty for a billing contact. */
  subscriptionIds: z.array(id),
  /** The addresses of the subscriptions that carry this person's name. */
  namedOn: z.array(z.string()),
  hasSignedIn: z.boolean(),
});
export type Contact = z.infer<typeof contact>;

const accountContactForm = contactForm.extend({
  role: oneOf(CONTACT_ROLES),
  subscriptionIds: z
    .array(id, { error: requiredOr('Must be a list') })
    .max(500, 'At most 500 properties')
    .optional(),
});

export const newContactForm = accountContactForm.extend({
  /** Mail them an invitation too. */
  invite: flag.optional(),
});

const byContact = byId.extend({ contactId: id });

export const listContacts = defineEndpoint({
  method: 'GET',
  path: '/api/admin/accounts/:id/contacts',
  access: 'read-books',
  summary: 'Everyone who sees the account or one of its properties, billing contacts first',
  params: byId,
  response: z.array(contact),
});

export const addContact = defineEndpoint({
  method: 'POST',
  path: '/api/admin/accounts/:id/contacts',
  access: 'customers',
  summary: 'Add a billing contact, or a site contact of the properties in `subscriptionIds`',
  params: byId,
  body: newContactForm,
  response: contact,
  status: 201,
});

export const editContact = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/accounts/:id/contacts/:contactId',
  access: 'customers',
  summary: 'Edit a contact, also on the properties that name them',
  params: byContact,
  body: accountContactForm.partial(),
  response: contact,
});

export const removeContact = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/accounts/:id/contacts/:contactId',
  access: 'customers',
  summary: 'Remove a contact, who loses access at once. 409 for the last billing contact',
  params: byContact,
  response: done,
});

export const inviteContact = defineEndpoint({
  method: 'POST',
  path: '/api/admin/accounts/:id/contacts/:contactId/invitation',
  access: 'customers',
  summary: 'Mail a contact how to sign in, once a day at most',
  params: byContact,
  response: done,
});
