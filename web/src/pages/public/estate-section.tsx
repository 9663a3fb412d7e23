import type { ReactNode } from 'react';
import { choosePlace, useDraft } from '@/features/billing/signup/draft.ts';
import { EstateFinder } from '@/features/estates/estate-finder.tsx';
import { useAreaMap } from '@/features/site/coverage/api/use-area-map.ts';
import { useHomePage } from '@/features/site/home/api/use-home-page.ts';

/** The finder's choice is the signup's own, so it carries over both ways. */
export function EstateSection(): ReactNode {
  const { place } = useDraft();
  return (
    <EstateFinder
      wording={useHomePage('wording')}
      areas={useAreaMap().data ?? []}
      place={place}
      onChoose={choosePlace}
    />
  );
}
