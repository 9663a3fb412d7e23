import type { Wording } from '@contract/site/home-page.ts';
import type { ReactNode } from 'react';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { field, type Editing } from '../editing.ts';

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-3 rounded-xl border border-sand-200 bg-sand-50 p-3 sm:p-4">
      <h3 className="font-semibold text-ink-900">{title}</h3>
      {children}
    </div>
  );
}

export function WordingFields(wording: Editing<Wording>): ReactNode {
  return (
    <>
      <Group title="Search Results">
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
      </Group>
      <Group title="Hero">
        <TextArea
          label="Promises Under the Hero (one per line)"
          hint="A phone leaves them out."
          {...field(wording, 'promises')}
        />
      </Group>
      <Group title="Estate Finder">
        <TextField label="Estate Finder Heading" {...field(wording, 'finderTitle')} />
        <TextField label="Before an Estate Is Chosen" {...field(wording, 'finderPrompt')} />
        <TextField
          label="Heading Where You Come"
          hint="The estate's name is added after it."
          {...field(wording, 'servedTitle')}
        />
        <TextField label="Link to the Signup" {...field(wording, 'servedLink')} />
        <TextField label="Heading Where You Do Not Come" {...field(wording, 'unservedTitle')} />
        <TextArea
          label="Invitation to the Waiting List"
          rows={2}
          {...field(wording, 'unservedDescription')}
        />
      </Group>
      <Group title="Pricing">
        <TextField label="Pricing Heading" {...field(wording, 'pricingTitle')} />
        <TextArea label="Pricing Introduction" rows={2} {...field(wording, 'pricingDescription')} />
        <TextField
          label="Note Under the Plans"
          hint="Any card fee is named after it."
          {...field(wording, 'pricingNote')}
        />
      </Group>
      <Group title="Service Area">
        <TextField label="Service Area Heading" {...field(wording, 'areaTitle')} />
        <TextArea
          label="Service Area Introduction"
          rows={2}
          {...field(wording, 'areaDescription')}
        />
      </Group>
      <Group title="Reviews">
        <TextField label="Reviews Heading" {...field(wording, 'reviewsTitle')} />
        <TextArea
          label="Places a Reviewer Can Name (one per line)"
          rows={6}
          {...field(wording, 'reviewPlaces')}
        />
      </Group>
      <Group title="Signup">
        <TextField label="Signup Heading" {...field(wording, 'signupTitle')} />
        <TextArea label="Signup Introduction" rows={2} {...field(wording, 'signupDescription')} />
      </Group>
    </>
  );
}
