import { SECTIONS, type Section } from '@contract/site/content.ts';
import { useState, type ReactNode } from 'react';
import { useSection } from '@/features/site/editor/api/use-section.ts';
import { ContentForm, type TypedContent } from '@/features/site/editor/content-form.tsx';
import { ContentPreview } from '@/features/site/editor/content-preview.tsx';
import { SectionPicker } from '@/features/site/editor/section-picker.tsx';
import { useAddressState } from '@/lib/use-address-state.ts';
import { Columns } from '@/ui/columns.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function ContentPage(): ReactNode {
  const [params, setParams] = useAddressState();
  const section = SECTIONS.find((name) => name === params.get('section')) ?? 'hero';
  const [unsaved, setUnsaved] = useState<Partial<Record<Section, TypedContent>>>({});

  return (
    <>
      <PageTitle title="Edit Content" description="What you save here shows on the home page." />
      <SectionPicker value={section} onChange={(chosen) => setParams({ section: chosen })} />
      <Loaded query={useSection(section)}>
        {(saved) => (
          <Columns>
            <ContentForm
              key={section}
              saved={saved}
              unsaved={unsaved[section]}
              onUnsaved={(typed) => setUnsaved((others) => ({ ...others, [section]: typed }))}
            />
            <ContentPreview saved={saved} />
          </Columns>
        )}
      </Loaded>
    </>
  );
}
