import { PART_SCHEMAS, type Part, type Versions } from '@contract/site/versions.ts';
import { useIsMutating } from '@tanstack/react-query';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import type { z } from 'zod';
import { hasCode, messageOf } from '@/lib/api-error.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { Columns } from '@/ui/columns.tsx';
import { usePublish } from './api/use-publish.ts';
import { changeDraft, dropDraft, editOf, useDrafts, type Edit, type Editable } from './drafts.ts';
import { FORMS } from './forms/forms.ts';
import { PART_NAMES } from './part-names.ts';
import { UPLOADING } from './pictures/use-upload.ts';
import { VersionsCard } from './versions-card.tsx';

const SCHEMAS: { [P in Part]: z.ZodType<Editable[P]> } = PART_SCHEMAS;

/** The version that each draft was started from. It lasts as long as the drafts do. */
const startedFrom = new Map<Part, number>();

interface PartEditorProps<P extends Part> {
  part: P;
  versions: Versions<Editable[P]>;
  onPreview: (edit: Edit) => void;
}

export function PartEditor<P extends Part>({
  part,
  versions,
  onPreview,
}: PartEditorProps<P>): ReactNode {
  const [current] = versions;
  const { Fields, description } = FORMS[part];
  const draft = useDrafts()[part];
  const value = draft ?? current.content;
  const form = useRef<HTMLFormElement>(null);
  const [isChecked, setChecked] = useState(false);
  const publish = usePublish(part);
  const restore = usePublish(part);
  const isUploading = useIsMutating({ mutationKey: UPLOADING }) > 0;
  const { data: valid, error } = SCHEMAS[part].safeParse(value);

  function update(change: (typed: Editable[P]) => Editable[P]): void {
    if (!draft) startedFrom.set(part, current.number);
    changeDraft(part, current.content, change);
  }

  function checked(): Editable[P] | undefined {
    flushSync(() => setChecked(!valid));
    form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    return valid;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const content = checked();
    if (!content || publish.isPending || isUploading) return;
    const basedOn = (draft && startedFrom.get(part)) ?? current.number;
    publish.mutateAsync({ content, basedOn }).then(
      () => dropDraft(part),
      // They have now been told of the other version, and a second try replaces it.
      (refusal: unknown) => hasCode(refusal, 'edited_meanwhile') && startedFrom.delete(part),
    );
  }

  const errorAt = (path: string): string | undefined =>
    isChecked ? error?.issues.find((issue) => issue.path.join('.') === path)?.message : undefined;

  return (
    <Columns>
      <Card title={PART_NAMES[part]} description={description}>
        <form
          ref={form}
          noValidate
          className="space-y-4 [&_textarea]:field-sizing-content [&_textarea]:min-h-17"
          onSubmit={submit}
        >
          <Fields value={value} update={update} errorAt={errorAt} />
          {publish.error && <Callout tone="danger">{messageOf(publish.error)}</Callout>}
          <div className="flex flex-wrap gap-2 border-t border-sand-200 pt-4">
            <Button type="submit" busy={publish.isPending || isUploading}>
              Publish
            </Button>
            <Button
              variant="secondary"
              onClick={() => {
                const content = checked();
                if (content) onPreview(editOf(part, content));
              }}
            >
              Preview
            </Button>
            {draft && (
              <Button variant="quiet" onClick={() => dropDraft(part)}>
                Discard Changes
              </Button>
            )}
          </div>
        </form>
      </Card>
      <VersionsCard
        versions={versions}
        onPreview={(content) => onPreview(editOf(part, content))}
        onRestore={async (content) => {
          await restore.mutateAsync({ content, basedOn: current.number });
          dropDraft(part);
        }}
      />
    </Columns>
  );
}
