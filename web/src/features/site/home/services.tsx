import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import commercial from '@/assets/commercial.svg';
import eco from '@/assets/eco.svg';
import residential from '@/assets/residential.svg';
import { CheckList } from '@/ui/check-list.tsx';
import { Section, SectionHeading } from '@/ui/section.tsx';
import { Paragraphs } from './paragraphs.tsx';
import { useSectionText } from './section-text.ts';

const SERVICES = [
  {
    title: 'Residential Garbage Pickup',
    picture: residential,
    points: [
      'Weekly scheduled pickup',
      'Standard waste and recycling',
      'Storm preparation support',
    ],
    link: { href: '#pricing', label: 'View pricing' },
  },
  {
    title: 'Commercial Waste Service',
    picture: commercial,
    points: ['Custom pickup schedules', 'Multiple container sizes', 'Compliance management'],
    link: { href: '#contact', label: 'Ask for a quote' },
  },
  {
    title: 'Eco-Friendly Disposal',
    picture: eco,
    points: ['Recycling programs', 'Composting options', 'Hazardous waste handling'],
  },
];

export function Services(): ReactNode {
  const { title, description, body } = useSectionText('services');
  return (
    <Section id="services">
      <SectionHeading id="services" eyebrow="Services" title={title} description={description} />
      <Paragraphs text={body} className="mt-4" />
      <div className="mt-10 grid gap-6 md:mt-12 md:grid-cols-3">
        {SERVICES.map(({ title, picture, points, link }) => (
          <article key={title} className="overflow-hidden rounded-3xl bg-white shadow-card">
            <img src={picture} alt="" width={480} height={300} loading="lazy" className="w-full" />
            <div className="p-6">
              <h3 className="font-display text-[1.375rem]/7 text-sea-900">{title}</h3>
              <CheckList items={points} className="mt-3 text-ink-700" />
              {link && (
                <a
                  href={link.href}
                  className="group mt-3 inline-flex items-center gap-1.5 py-1.5 font-semibold text-sea-700"
                >
                  {link.label}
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
