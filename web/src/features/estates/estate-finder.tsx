import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { ServedArea } from '@contract/settings/areas.ts';
import type { Wording } from '@contract/site/home-page.ts';
import { findPlace, UNLISTED } from '@/lib/estates.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { EstateField } from '@/ui/estate-field.tsx';
import { LazyDialogButton } from '@/ui/lazy-dialog-button.tsx';
import { PickupDays } from '@/ui/pickup-days.tsx';
import { Section } from '@/ui/section.tsx';

const loadDialog = async () => (await import('./waiting-dialog.tsx')).WaitingDialog;

const HEADLINE = 'mb-1.5 font-display text-xl';

interface EstateFinderProps {
  wording: Wording | undefined;
  areas: ServedArea[];
  place: string;
  onChoose: (place: string) => void;
}

function Answer({ wording, areas, place }: Omit<EstateFinderProps, 'onChoose'>): ReactNode {
  if (place === UNLISTED) {
    return (
      <>
        <p className={HEADLINE}>{wording?.unservedTitle}</p>
        <p className="mb-3">{wording?.unservedDescription}</p>
        <LazyDialogButton load={loadDialog}>Join the Waiting List</LazyDialogButton>
      </>
    );
  }
  const found = findPlace(areas, place);
  if (!found) return <p className="text-center text-ink-600">{wording?.finderPrompt}</p>;
  return (
    <>
      <p className={HEADLINE}>
        {wording?.servedTitle} {found.estate || found.area.name}
      </p>
      <PickupDays rhythms={found.area.pickupDays} />
      <a href="#signup" className={`${LINK_STYLE} mt-2 justify-self-start py-1`}>
        {wording?.servedLink ?? 'Sign up'}
      </a>
    </>
  );
}

export function EstateFinder({ wording, areas, place, onChoose }: EstateFinderProps): ReactNode {
  const select = useRef<HTMLSelectElement>(null);
  // It may have been chosen in the prerendered page, before this script arrived.
  useLayoutEffect(() => {
    if (select.current?.value) onChoose(select.current.value);
  }, [onChoose]);

  return (
    <Section id="pickup-days" className="pt-8! pb-0!">
      <div className="grid items-center gap-x-10 gap-y-4 rounded-3xl bg-white p-5 shadow-card sm:p-8 md:grid-cols-2">
        <div className="min-w-0">
          <h2
            id="pickup-days-title"
            className="mb-3 font-display text-3xl wrap-anywhere text-sea-900"
          >
            {wording?.finderTitle ?? 'Pickup days'}
          </h2>
          <EstateField
            ref={select}
            label="Your estate"
            areas={areas}
            value={place}
            onChange={({ target }) => onChoose(target.value)}
          />
        </div>
        {/* As tall as an answer, so that one which was kept does not move the page. */}
        <div
          role="status"
          className="grid min-h-46 content-center rounded-2xl bg-sea-50 px-4 py-3 text-[0.9375rem] wrap-anywhere text-sea-900 sm:px-6"
        >
          <Answer wording={wording} areas={areas} place={place} />
        </div>
      </div>
    </Section>
  );
}
