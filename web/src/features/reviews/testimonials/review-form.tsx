import { useEffect, type ReactNode } from 'react';
import type { FieldError } from 'react-hook-form';
import { reviewForm } from '@contract/reviews/reviews.ts';
import { messageOf } from '@/lib/api-error.ts';
import { useZodForm } from '@/lib/form.ts';
import { toast, toastFailure } from '@/lib/toast.ts';
import { Button } from '@/ui/button.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useSubmitReview } from './api/use-submit-review.ts';

const RATINGS = ['Excellent', 'Good', 'Average', 'Poor', 'Very Poor'];

function whatIsWrong(name: FieldError | undefined, comment: FieldError | undefined): string {
  for (const [label, error] of Object.entries({ 'Your Name': name, 'Your Review': comment })) {
    if (error && error.type !== 'too_small') return `${label}: ${error.message ?? 'Not valid'}.`;
  }
  return 'Please fill in all required fields. Comment must be at least 10 characters.';
}

export function ReviewForm({
  places,
  onClose,
}: {
  places: string[];
  onClose: () => void;
}): ReactNode {
  const review = useSubmitReview();
  const { form, field, submit, isSubmitting } = useZodForm(reviewForm, {
    name: '',
    location: '',
    rating: 5,
    comment: '',
  });
  useEffect(() => form.setFocus('name'), [form]);

  const onSubmit = submit(
    async (values) => {
      await review.mutateAsync(values, {
        onError: (error) =>
          toastFailure('Error', messageOf(error, 'Failed to submit review. Please try again.')),
      });
      toast({
        title: 'Review submitted!',
        description: 'Thank you for your feedback. Your review will be published after moderation.',
      });
      onClose();
    },
    ({ name, comment }) => toastFailure('Validation Error', whatIsWrong(name, comment)),
  );

  return (
    <form
      noValidate
      onSubmit={onSubmit}
      aria-label="Write a Review"
      className="grid gap-5 rounded-3xl bg-white p-6 shadow-card md:grid-cols-3 md:p-8"
    >
      <TextField label="Your Name" autoComplete="name" required {...field('name')} />
      <SelectField label="Location (optional)" {...field('location')}>
        <option value="">Prefer not to say</option>
        {places.map((location, index) => (
          <option key={index}>{location}</option>
        ))}
      </SelectField>
      <SelectField label="Rating" {...field('rating')}>
        {RATINGS.map((word, index) => (
          <option key={word} value={5 - index}>
            {5 - index} - {word}
          </option>
        ))}
      </SelectField>
      <TextArea
        label="Your Review"
        hint="10 to 500 characters. It is published with your name once we have read it."
        rows={4}
        required
        className="md:col-span-3"
        {...field('comment')}
      />
      <div className="flex flex-wrap gap-3 md:col-span-3">
        <Button type="submit" busy={isSubmitting} busyLabel="Submitting...">
          Submit Review
        </Button>
        <Button variant="secondary" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
