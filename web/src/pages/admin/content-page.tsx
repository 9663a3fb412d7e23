import { SECTIONS } from '@contract/site/content.ts';
import { lazy, useState, type ReactNode } from 'react';
import { useVersions } from '@/features/site/editor/api/use-versions.ts';
import type { Edit } from '@/features/site/editor/drafts.ts';
import { PartEditor } from '@/features/site/editor/part-editor.tsx';
import { PART_NAMES, PARTS } from '@/features/site/editor/part-names.ts';
import { SectionEditor } from '@/features/site/editor/section-editor.tsx';
import { SectionPicker } from '@/features/site/editor/section-picker.tsx';
import { SitePreview } from '@/features/site/editor/site-preview.tsx';
import { UnsavedWarning } from '@/features/site/editor/unsaved-warning.tsx';
import { useAddressState } from '@/lib/use-address-state.ts';
import { Callout } from '@/ui/callout.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { Tabs } from '@/ui/tabs.tsx';

const PreviewedPage = lazy(async () => ({
  default: (await import('./previewed-page.tsx')).PreviewedPage,
}));

const TABS = [
  { value: 'sections', label: 'Main Text' },
  ...PARTS.map((part) => ({ value: part, label: PART_NAMES[part] })),
];

export function ContentPage(): ReactNode {
  const [params, setParams] = useAddressState();
  const section = SECTIONS.find((name) => name === params.get('section')) ?? 'hero';
  const part = PARTS.find((name) => name === params.get('part'));
  const versions = useVersions();
  const [previewed, setPreviewed] = useState<Edit>();

  return (
    <>
      <PageTitle title="Edit Content" description="What you save here shows on your website." />
      <UnsavedWarning />
      <Tabs
        label="Parts of the site"
        tabs={TABS}
        value={part ?? 'sections'}
        onChange={(chosen) => setParams({ part: chosen })}
      >
        {part ? (
          <Loaded query={versions}>
            {(all) => (
              <PartEditor key={part} part={part} versions={all[part]} onPreview={setPreviewed} />
            )}
          </Loaded>
        ) : (
          <>
            <SectionPicker value={section} onChange={(chosen) => setParams({ section: chosen })} />
            <SectionEditor section={section} onPreview={setPreviewed} />
          </>
        )}
      </Tabs>
      {versions.data?.hasBuildHook === false && (
        <Callout
          tone="warning"
          title="Search engines and link previews will not follow your edits"
          className="mt-4"
        >
          They see them after the next deploy. Ask whoever set up the site to add its host’s build
          hook.
        </Callout>
      )}
      {previewed && (
        <SitePreview edit={previewed} onClose={() => setPreviewed(undefined)}>
          <PreviewedPage edit={previewed} />
        </SitePreview>
      )}
    </>
  );
}
