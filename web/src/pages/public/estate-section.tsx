import type { ReactNode } from 'react';
import { choosePlace, useDraft } from '@/features/billing/signup/draft.ts';
import { EstateFinder } from '@/features/estates/estate-finder.tsx';
import { useAreaMap } from '@/features/site/coverage/api/use-area-map.ts';

/** The finder's choice is the signup's own, so it carries over both ways. */
export function EstateSection(): ReactNode {
  const { place } = useDraft();
  return <EstateFinder areas={useAreaMap().data ?? []} place={place} onChoose={choosePlace} />;
}
