import type { Section } from '@contract/site/content.ts';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { nextTask } from '@/lib/next-task.ts';
import { Columns, Stack } from '@/ui/columns.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useSaveSection } from './api/use-save-section.ts';
import { useSection } from './api/use-section.ts';
import { useVersions } from './api/use-versions.ts';
import { ContentForm } from './content-form.tsx';
import { ContentPreview } from './content-preview.tsx';
import { dropDraft, editOf, type Edit } from './drafts.ts';
import { VersionsCard } from './versions-card.tsx';

interface SectionEditorProps {
  section: Section;
  onPreview: (edit: Edit) => void;
}

export function SectionEditor({ section, onPreview }: SectionEditorProps): ReactNode {
  const client = useQueryClient();
  const versions = useVersions();
  const restore = useSaveSection(section);
  const [starts, setStarts] = useState(0);
  function startAgain(): void {
    dropDraft(section);
    setStarts((count) => count + 1);
  }

  return (
    <Loaded query={useSection(section)}>
      {(saved) => (
        <Columns>
          <ContentForm
            key={`${section} ${starts}`}
            saved={saved}
            onPreview={(content) => onPreview(editOf(section, content))}
            onDiscard={startAgain}
          />
          <Stack>
            <ContentPreview saved={saved} />
            <Loaded query={versions}>
              {(all) => (
                <VersionsCard
                  versions={all[section] ?? []}
                  onPreview={(content) => onPreview(editOf(section, content))}
                  onRestore={async (content) => {
                    await restore.mutateAsync(content);
                    await client.refetchQueries({ type: 'active' }, { cancelRefetch: false });
                    await nextTask();
                    startAgain();
                  }}
                />
              )}
            </Loaded>
          </Stack>
        </Columns>
      )}
    </Loaded>
  );
}
