import { noteForm } from '@contract/history/notes.ts';
import type { ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Rows } from '@/ui/rows.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { useAddNote } from './api/use-add-note.ts';
import { useNotes } from './api/use-notes.ts';
import { NoteRow } from './note-row.tsx';

export function NotesCard({ subscriptionId }: { subscriptionId: string }): ReactNode {
  const add = useAddNote(subscriptionId);
  const { form, field, submit, isSubmitting, failure } = useZodForm(noteForm, { body: '' });

  const save = submit(async (note) => {
    await add.mutateAsync(note);
    form.reset();
  });

  return (
    <Card title="Private Notes" description="Neither the customer nor a driver sees these.">
      <form noValidate className="space-y-2 not-last:mb-4" onSubmit={save}>
        <TextArea label="New note" hideLabel rows={2} {...field('body')} />
        {failure && <Callout tone="danger">{failure}</Callout>}
        <Button type="submit" variant="secondary" size="sm" busy={isSubmitting}>
          Add Note
        </Button>
      </form>
      <Loaded query={useNotes(subscriptionId)}>
        {(notes) =>
          notes.length > 0 && (
            <Rows>
              {notes.map((note) => (
                <NoteRow key={note.id} note={note} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Card>
  );
}
