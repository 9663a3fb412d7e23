import {
  addContact,
  contact,
  editContact,
  inviteContact,
  listContacts,
  removeContact,
} from '../../contract/accounts/contacts.ts';
import { DONE } from '../../contract/fields.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';

export const contactEndpoints = [
  handle(listContacts, ({ params }, { db }) =>
    db.call('list_contacts', { p_account_id: params.id }, listContacts.response),
  ),

  handle(addContact, ({ params, body: { invite, ...fields } }, { system }) =>
    system.call(
      'add_contact',
      { p_account_id: params.id, p_fields: fields, p_invite: invite },
      contact,
    ),
  ),

  handle(editContact, ({ params, body }, { system }) =>
    system.call(
      'edit_contact',
      { p_account_id: params.id, p_id: params.contactId, p_changes: body },
      contact,
    ),
  ),

  handle(removeContact, async ({ params }, { system }) => {
    await system.call(
      'remove_contact',
      { p_account_id: params.id, p_id: params.contactId },
      nothing,
    );
    return DONE;
  }),

  handle(inviteContact, async ({ params }, { system }) => {
    await system.call(
      'invite_contact',
      { p_account_id: params.id, p_id: params.contactId },
      nothing,
    );
    return DONE;
  }),
];
