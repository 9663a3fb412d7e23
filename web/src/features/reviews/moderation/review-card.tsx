import type { Review } from '@contract/reviews/reviews.ts';
import { formatInstant } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/ui/badge.tsx';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { Menu } from '@/ui/menu.tsx';
import { Stars } from '@/ui/stars.tsx';
import { useApproveReview } from './api/use-approve-review.ts';
import { useDeleteReview } from './api/use-delete-review.ts';

export function ReviewCard({ review }: { review: Review }): ReactNode {
  const approve = useApproveReview();
  const remove = useDeleteReview();
  const [confirming, setConfirming] = useState(false);
  const close = (): void => setConfirming(false);

  const actions = review.isApproved ? (
    <>
      <Badge tone="green">Approved</Badge>
      <Menu
        label="More actions"
        items={[{ label: 'Delete', danger: true, onSelect: () => setConfirming(true) }]}
      />
    </>
  ) : (
    <Badge tone="yellow">Pending</Badge>
  );
  const written = [review.location, formatInstant(review.createdAt, 'month')].filter(Boolean);

  return (
    <Card title={review.name} description={written.join(' · ')} actions={actions}>
      <p className="flex items-center gap-2 text-sm text-ink-600">
        <Stars rating={review.rating} /> <span aria-hidden>{review.rating}/5</span>
      </p>
      <p className="mt-2 text-[0.9375rem] wrap-anywhere whitespace-pre-line">{review.comment}</p>
      {!review.isApproved && (
        <div className="mt-4 flex gap-2">
          <Button size="sm" busy={approve.isPending} onClick={() => approve.mutate(review.id)}>
            Approve
          </Button>
          <Button
            size="sm"
            variant="quietDanger"
            busy={remove.isPending}
            onClick={() => remove.mutate(review.id)}
          >
            Delete
          </Button>
        </div>
      )}
      {confirming && (
        <ConfirmDialog
          title="Delete this review?"
          confirmLabel="Delete"
          danger
          busy={remove.isPending}
          onConfirm={() => remove.mutate(review.id, { onSettled: close })}
          onClose={close}
        >
          <p>The review by {review.name} leaves the website and cannot be brought back.</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
