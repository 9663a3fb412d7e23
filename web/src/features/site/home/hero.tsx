import type { ReactNode } from 'react';
import { linesOf, whereabouts } from '@domain/brand.ts';
import { useBrand } from '@/lib/use-brand.ts';
import { buttonStyle } from '@/ui/button-style.ts';
import { CheckList } from '@/ui/check-list.tsx';
import { Section } from '@/ui/section.tsx';
import { useContent } from './api/use-content.ts';
import { useHomePage } from './api/use-home-page.ts';
import { HeroVideo } from './hero-video.tsx';
import { Paragraphs } from './paragraphs.tsx';
import { useSectionText } from './section-text.ts';
import { SitePhoto } from './site-photo.tsx';

// About the length of the default introduction, so that the page does not jump when the real text
// arrives.
const WHILE_LOADING =
  'Garbage pickup at your door, on the same days each week, for homes and businesses. Choose a plan below, and tell us where to find your bins.';

export function Hero(): ReactNode {
  const { title, description, body } = useSectionText('hero');
  const introduction = useContent().data ? description : WHILE_LOADING;
  const brand = useBrand();
  const photo = useHomePage('pictures')?.hero;
  const promises = useHomePage('wording')?.promises ?? '\u00a0';
  return (
    <Section id="home" className="pt-9! pb-4! md:pt-14! md:pb-8!">
      <div className="grid items-center gap-x-12 gap-y-10 md:grid-cols-2 lg:grid-cols-[1fr_33rem]">
        <div className="min-w-0 wrap-anywhere">
          <p className="eyebrow text-coral-600">{brand ? whereabouts(brand) : '\u00a0'}</p>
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
            items={linesOf(promises)}
            className="mt-6 flex flex-wrap gap-x-5 text-[0.9375rem] font-medium text-ink-700 max-md:hidden"
          />
        </div>
        {photo ? (
          <SitePhoto
            photo={photo}
            place="hero"
            className="mx-auto w-full max-w-132 arch bg-sea-100"
          />
        ) : (
          <HeroVideo />
        )}
      </div>
    </Section>
  );
}
