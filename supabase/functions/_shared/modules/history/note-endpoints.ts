import { DONE } from '../../contract/fields.ts';
import { addNote, deleteNote, listNotes, note } from '../../contract/history/notes.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';

export const noteEndpoints = [
  handle(listNotes, ({ params }, { db }) =>
    db.call('list_notes', { p_subscription_id: params.id }, listNotes.response),
  ),

  handle(addNote, ({ params, body }, { db }) =>
    db.call('add_note', { p_subscription_id: params.id, p_body: body.body }, note),
  ),

  handle(deleteNote, async ({ params }, { db }) => {
    await db.call('delete_note', { p_id: params.id }, nothing);
    return DONE;
  }),
];
