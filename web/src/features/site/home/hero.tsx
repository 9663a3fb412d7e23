import type { ReactNode } from 'react';
import { buttonStyle } from '@/ui/button-style.ts';
import { CheckList } from '@/ui/check-list.tsx';
import { Section } from '@/ui/section.tsx';
import { useContent } from './api/use-content.ts';
import { HeroVideo } from './hero-video.tsx';
import { Paragraphs } from './paragraphs.tsx';
import { useSectionText } from './section-text.ts';

const PROMISES = ['Setup in under 5 minutes', 'No setup fees', 'Month to month'];

// About the length of the default introduction, so that the page does not jump when the real text
// arrives.
const WHILE_LOADING =
  'Weekly garbage and recycling pickup for homes, villas and businesses across St. John. We come up the hill, so you can skip the run to the bins.';

export function Hero(): ReactNode {
  const { title, description, body } = useSectionText('hero');
  const introduction = useContent().data ? description : WHILE_LOADING;
  return (
    <Section id="home" className="pt-9! pb-4! md:pt-14! md:pb-8!">
      <div className="grid items-center gap-x-12 gap-y-10 md:grid-cols-2 lg:grid-cols-[1fr_33rem]">
        <div className="min-w-0 wrap-anywhere">
          <p className="eyebrow text-coral-600">St. John, U.S. Virgin Islands</p>
          <h1
            id="home-title"
            className="mt-4 font-display text-[2.875rem]/[1.02] tracking-tight text-balance text-sea-900 lg:text-7xl/none"
          >
            {title}
          </h1>
          <p className="mt-5 text-lg whitespace-pre-line text-ink-600 lg:mt-7 lg:text-xl/8">
            {introduction}
          </p>
          <Paragraphs text={body} className="mt-4" />
          <div className="mt-7 flex flex-wrap gap-3 *:max-sm:grow lg:mt-9">
            <a href="#signup" className={buttonStyle({ size: 'lg' })}>
              Start Your Subscription
            </a>
            <a href="#services" className={buttonStyle({ size: 'lg', variant: 'secondary' })}>
              Learn More<span className="sr-only"> about our services</span>
            </a>
          </div>
          <CheckList
            items={PROMISES}
            className="mt-6 flex flex-wrap gap-x-5 text-[0.9375rem] font-medium text-ink-700 max-md:hidden"
          />
        </div>
        <HeroVideo />
      </div>
    </Section>
  );
}
