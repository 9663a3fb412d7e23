import type { Wording } from '@contract/site/home-page.ts';
import type { ReactNode } from 'react';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { field, type Editing } from '../editing.ts';

export function WordingFields(wording: Editing<Wording>): ReactNode {
  return (
    <>
      <TextField
        label="Title in Search Results"
        hint="Your name is added after it. Link previews show it too."
        {...field(wording, 'searchTitle')}
      />
      <TextArea
        label="Description in Search Results"
        hint="About 160 characters are shown."
        {...field(wording, 'searchDescription')}
      />
      <TextArea label="Promises Under the Hero (one per line)" {...field(wording, 'promises')} />
      <TextField label="Pricing Heading" {...field(wording, 'pricingTitle')} />
      <TextArea label="Pricing Introduction" rows={2} {...field(wording, 'pricingDescription')} />
      <TextField
        label="Note Under the Plans"
        hint="Any card fee is named after it."
        {...field(wording, 'pricingNote')}
      />
      <TextField label="Service Area Heading" {...field(wording, 'areaTitle')} />
      <TextArea label="Service Area Introduction" rows={2} {...field(wording, 'areaDescription')} />
      <TextField label="Reviews Heading" {...field(wording, 'reviewsTitle')} />
      <TextArea
        label="Places a Reviewer Can Name (one per line)"
        rows={6}
        {...field(wording, 'reviewPlaces')}
      />
      <TextField label="Signup Heading" {...field(wording, 'signupTitle')} />
      <TextArea label="Signup Introduction" rows={2} {...field(wording, 'signupDescription')} />
    </>
  );
}
