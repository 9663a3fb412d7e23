import type { ReactNode } from 'react';
import { Section, SectionHeading } from '@/ui/section.tsx';
import { Paragraphs } from './paragraphs.tsx';
import { useSectionText } from './section-text.ts';

interface ContactProps {
  details: ReactNode;
  /** Shown under the section's text. */
  children?: ReactNode;
}

export function Contact({ details, children }: ContactProps): ReactNode {
  const { title, description, body } = useSectionText('contact');
  return (
    <Section id="contact" className="pb-10!">
      <div className="grid items-center gap-x-16 gap-y-10 md:grid-cols-2">
        <div className="min-w-0 space-y-6">
          <SectionHeading id="contact" eyebrow="Contact" title={title} description={description} />
          <Paragraphs text={body} />
          {children}
        </div>
        {details}
      </div>
    </Section>
  );
}
