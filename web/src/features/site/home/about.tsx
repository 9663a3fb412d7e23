import type { ReactNode } from 'react';
import lookout from '@/assets/lookout.svg';
import { Loaded } from '@/ui/loaded.tsx';
import { Section, SectionHeading } from '@/ui/section.tsx';
import { useContent } from './api/use-content.ts';
import { useHomePage } from './api/use-home-page.ts';
import { Paragraphs } from './paragraphs.tsx';
import { useSectionText } from './section-text.ts';
import { SitePhoto } from './site-photo.tsx';

const FRAME = 'mx-auto aspect-square w-full max-w-md arch object-cover';

export function About(): ReactNode {
  const { title, description, body } = useSectionText('about');
  const photo = useHomePage('pictures')?.about;
  return (
    <Section id="about">
      <div className="grid items-center gap-x-16 gap-y-10 md:grid-cols-[5fr_6fr]">
        <div className="min-w-0 space-y-5 md:order-2">
          <SectionHeading id="about" eyebrow="About us" title={title} description={description} />
          <Loaded query={useContent()}>{() => <Paragraphs text={body} />}</Loaded>
        </div>
        {photo ? (
          <SitePhoto photo={photo} place="about" className={FRAME} />
        ) : (
          <img
            src={lookout}
            alt="Two wild donkeys below a sugar mill, with the sun setting over the bay"
            width={640}
            height={560}
            loading="lazy"
            className={FRAME}
          />
        )}
      </div>
    </Section>
  );
}
