import { contentForm, type SiteContent } from '@contract/site/content.ts';
import type { ReactNode } from 'react';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useSaveSection } from './api/use-save-section.ts';
import { changeDraft, dropDraft, useDrafts } from './drafts.ts';
import { SECTION_NAMES } from './section-names.ts';

interface ContentFormProps {
  saved: SiteContent;
  onPreview: (typed: SiteContent['content']) => void;
  onDiscard: () => void;
}

export function ContentForm({ saved, onPreview, onDiscard }: ContentFormProps): ReactNode {
  const unsaved = useDrafts()[saved.section];
  const save = useSaveSection(saved.section);
  const { form, field, submitEdit, isSubmitting, meanwhile } = useSharedForm(
    contentForm,
    saved.content,
    unsaved,
  );
  const keep = (): void =>
    changeDraft(saved.section, saved.content, () => ({ ...form.getValues() }));
  const publish = submitEdit(async ({ values }) => {
    await save.mutateAsync(values);
    dropDraft(saved.section);
  });
  const clear = (): void => {
    form.reset({ title: '', description: '', body: '' });
    keep();
  };

  return (
    <Card title={SECTION_NAMES[saved.section]}>
      <form noValidate className="space-y-4" onChange={keep} onSubmit={publish}>
        <TheirChanges {...meanwhile} />
        <TextField label="Section Title" {...field('title')} />
        <TextArea label="Section Description" rows={3} {...field('description')} />
        <TextArea
          label="Section Content"
          rows={8}
          hint="Plain text. Leave an empty line between paragraphs."
          {...field('body')}
        />
        <div className="flex flex-wrap gap-2">
          <Button type="submit" busy={isSubmitting} busyLabel="Saving...">
            Save Changes
          </Button>
          <Button variant="secondary" onClick={() => onPreview({ ...form.getValues() })}>
            Preview
          </Button>
          <Button variant="secondary" onClick={clear}>
            Reset
          </Button>
          {unsaved && (
            <Button variant="quiet" onClick={onDiscard}>
              Discard Changes
            </Button>
          )}
        </div>
      </form>
    </Card>
  );
}
