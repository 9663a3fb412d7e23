import { lazy, useRef, useState, type ReactNode } from 'react';
import { useHydrated } from '@/lib/use-hydrated.ts';
import type { Wording } from '@contract/site/home-page.ts';
import { linesOf } from '@domain/brand.ts';
import { ScriptedButton } from '@/ui/scripted-button.tsx';
import { OnDemand } from '@/ui/on-demand.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Section, SectionHeading } from '@/ui/section.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { useApprovedReviews } from './api/use-approved-reviews.ts';
import { ReviewList } from './review-list.tsx';

const ReviewForm = lazy(async () => ({ default: (await import('./review-form.tsx')).ReviewForm }));

export function Reviews({ wording }: { wording: Wording | undefined }): ReactNode {
  // The mail that asks for a review links here.
  const isAsked = useHydrated() && new URLSearchParams(window.location.search).has('review');
  const [writing = isAsked, setWriting] = useState<boolean>();
  const toggle = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setWriting(false);
    toggle.current?.focus();
  };
  const skeleton = (
    <div className="grid gap-6 md:grid-cols-3">
      {[1, 2, 3].map((card) => (
        <Skeleton key={card} className="h-44 rounded-3xl!" />
      ))}
    </div>
  );

  return (
    <Section id="reviews">
      <div className="mb-8 flex flex-wrap items-end justify-between gap-6">
        <SectionHeading id="reviews" eyebrow="Reviews" title={wording?.reviewsTitle ?? 'Reviews'} />
        <ScriptedButton
          ref={toggle}
          variant="secondary"
          aria-expanded={writing}
          onClick={() => setWriting(!writing)}
        >
          Write a Review
        </ScriptedButton>
      </div>
      {writing && (
        <div className="mb-10">
          <OnDemand skeleton={<Skeleton className="h-96 rounded-3xl!" />}>
            <ReviewForm places={linesOf(wording?.reviewPlaces ?? '')} onClose={close} />
          </OnDemand>
        </div>
      )}
      <Loaded query={useApprovedReviews()} skeleton={skeleton}>
        {(reviews) => <ReviewList reviews={reviews} />}
      </Loaded>
    </Section>
  );
}
