import type { Note } from '@contract/history/notes.ts';
import { formatInstant } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { Row } from '@/ui/rows.tsx';
import { useDeleteNote } from './api/use-delete-note.ts';

export function NoteRow({ note }: { note: Note }): ReactNode {
  const remove = useDeleteNote(note.id);
  return (
    <Row
      title={<p className="font-normal whitespace-pre-line">{note.body}</p>}
      detail={`${note.author} · ${formatInstant(note.createdAt)}`}
    >
      <ConfirmButton label="Delete" title="Delete this note?" danger action={remove}>
        It cannot be brought back.
      </ConfirmButton>
    </Row>
  );
}
