import type { ReactNode } from 'react';
import type { Review } from '@contract/reviews/reviews.ts';
import { averageRating } from '@domain/average-rating.ts';
import { formatInstant } from '@domain/format-date.ts';
import { plural } from '@/lib/plural.ts';
import { Stars } from '@/ui/stars.tsx';

export function ReviewList({ reviews }: { reviews: Review[] }): ReactNode {
  if (reviews.length === 0) {
    return (
      <p className="rounded-3xl border-2 border-dashed border-sand-300 px-6 py-10 text-center text-lg text-ink-600">
        No reviews yet. If we haul for you, yours could be the first.
      </p>
    );
  }
  const average = averageRating(reviews);
  return (
    <>
      <div className="flex items-center gap-4">
        <p className="font-display text-6xl text-sea-900">{average.toFixed(1)}</p>
        <div>
          <Stars rating={average} className="size-5" />
          <p className="text-ink-600">Based on {plural(reviews.length, 'review')}</p>
        </div>
      </div>
      <ul className="mt-8 grid gap-6 md:grid-cols-2 lg:grid-cols-3">
        {reviews.map(({ id, name, rating, comment, location, createdAt }) => (
          <li
            key={id}
            className="flex flex-col rounded-3xl rounded-bl-md bg-white p-6 wrap-anywhere shadow-card"
          >
            <Stars rating={rating} />
            <blockquote className="mt-3 grow text-[1.0625rem]/7 whitespace-pre-line">
              {comment}
            </blockquote>
            <p className="mt-4 font-display text-lg text-sea-900">{name}</p>
            <p className="text-sm text-ink-600">
              {location && `${location} · `}
              {formatInstant(createdAt, 'month')}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
