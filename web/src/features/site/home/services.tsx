import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { linesOf } from '@domain/brand.ts';
import commercial from '@/assets/commercial.svg';
import eco from '@/assets/eco.svg';
import residential from '@/assets/residential.svg';
import { CheckList } from '@/ui/check-list.tsx';
import { Section, SectionHeading } from '@/ui/section.tsx';
import { useHomePage } from './api/use-home-page.ts';
import { Paragraphs } from './paragraphs.tsx';
import { useSectionText } from './section-text.ts';
import { SitePhoto } from './site-photo.tsx';

const DRAWINGS = { residential, commercial, eco };

export function Services(): ReactNode {
  const { title, description, body } = useSectionText('services');
  const cards = useHomePage('cards')?.cards ?? [];
  return (
    <Section id="services">
      <SectionHeading id="services" eyebrow="Services" title={title} description={description} />
      <Paragraphs text={body} className="mt-4" />
      <div
        className={clsx(
          'mt-10 grid gap-6 empty:hidden md:mt-12',
          [2, 4].includes(cards.length) ? 'md:grid-cols-2' : 'md:grid-cols-3',
        )}
      >
        {cards.map(({ title, points, drawing, photo, link, linkLabel }, index) => (
          <article
            key={index}
            className="overflow-hidden rounded-3xl bg-white wrap-anywhere shadow-card"
          >
            {photo && <SitePhoto photo={photo} place="card" className="w-full" />}
            {!photo && drawing !== 'none' && (
              <img
                src={DRAWINGS[drawing]}
                alt=""
                width={480}
                height={300}
                loading="lazy"
                className="w-full"
              />
            )}
            <div className="p-6">
              <h3 className="font-display text-[1.375rem]/7 text-sea-900">{title}</h3>
              <CheckList items={linesOf(points)} className="mt-3 text-ink-700" />
              {link !== 'none' && (
                <a
                  href={`#${link}`}
                  className="group mt-3 inline-flex items-center gap-1.5 py-1.5 font-semibold text-sea-700"
                >
                  {linkLabel}
                  <ArrowRight className="size-4 transition-transform group-hover:translate-x-1" />
                </a>
              )}
            </div>
          </article>
        ))}
      </div>
    </Section>
  );
}
