import type { ReactNode } from 'react';
import { Section, SectionHeading } from '@/ui/section.tsx';
import { useHomePage } from './api/use-home-page.ts';
import { Paragraphs } from './paragraphs.tsx';

export function Questions(): ReactNode {
  const content = useHomePage('questions');
  if (!content?.questions.length) return null;
  return (
    <Section id="questions" className="pt-0!">
      <div className="grid items-start gap-x-16 gap-y-8 *:min-w-0 md:grid-cols-[2fr_3fr]">
        <SectionHeading id="questions" eyebrow="Good to know" title={content.title} />
        <div className="divide-y divide-sand-200 rounded-3xl bg-white px-6 shadow-card sm:px-8">
          {content.questions.map(({ question, answer }, index) => (
            <details key={index} className="group">
              <summary className="flex items-center justify-between gap-5 py-5 font-display text-xl wrap-anywhere text-sea-900 after:mr-1 after:size-2.5 after:shrink-0 after:rotate-45 after:border-r-2 after:border-b-2 group-open:after:-rotate-135 [&::-webkit-details-marker]:hidden">
                {question}
              </summary>
              <Paragraphs text={answer} className="pb-6" />
            </details>
          ))}
        </div>
      </div>
    </Section>
  );
}
