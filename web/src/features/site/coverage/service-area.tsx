import type { ReactNode } from 'react';
import { isStJohn } from '@domain/brand.ts';
import { useBrand } from '@/lib/use-brand.ts';
import { Loaded } from '@/ui/loaded.tsx';
import { Section, SectionHeading } from '@/ui/section.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { useHomePage } from '../home/api/use-home-page.ts';
import { useAreaMap } from './api/use-area-map.ts';
import { IslandMap } from './island-map.tsx';

export function ServiceArea(): ReactNode {
  const areas = useAreaMap();
  const wording = useHomePage('wording');
  const brand = useBrand();
  return (
    <Section id="service-area" className="shoreline bg-sea-900">
      <SectionHeading
        id="service-area"
        eyebrow="Service area"
        title={wording?.areaTitle ?? 'Where we collect'}
        description={wording?.areaDescription}
        tone="light"
        centered
      />
      <div className="mx-auto my-6 max-w-4xl empty:h-6">
        {brand && isStJohn(brand) && <IslandMap areas={areas.data ?? []} />}
      </div>
      <Loaded query={areas} skeleton={<Skeleton className="h-44 bg-sea-800!" />}>
        {(served) => (
          <ol className="grid gap-x-10 gap-y-6 sm:grid-cols-2 lg:grid-cols-3">
            {served.map(({ id, name, estates }, index) => (
              <li key={id} className="flex gap-3.5 wrap-anywhere">
                <span
                  aria-hidden
                  className="grid size-7 shrink-0 place-items-center rounded-full bg-coral-600 text-sm font-bold text-white"
                >
                  {index + 1}
                </span>
                <div>
                  <h3 className="font-display text-xl text-sand-50">{name}</h3>
                  <p className="text-[0.9375rem] text-sea-200">{estates.join(', ')}</p>
                </div>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </Section>
  );
}
