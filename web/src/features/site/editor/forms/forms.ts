import type { Part } from '@contract/site/versions.ts';
import type { ReactNode } from 'react';
import type { Editable } from '../drafts.ts';
import type { Editing } from '../editing.ts';
import { BrandFields } from './brand-fields.tsx';
import { CardsFields } from './cards-fields.tsx';
import { LegalFields } from './legal-fields.tsx';
import { PicturesFields } from './pictures-fields.tsx';
import { QuestionsFields } from './questions-fields.tsx';
import { WordingFields } from './wording-fields.tsx';

interface Form<Content> {
  description: string;
  Fields: (editing: Editing<Content>) => ReactNode;
}

export const FORMS: { [P in Part]: Form<Editable[P]> } = {
  brand: {
    Fields: BrandFields,
    description:
      'On every page, statement and mail. Your name, phones and email are under Settings.',
  },
  pictures: {
    Fields: PicturesFields,
    description:
      'A photo straight from a phone is fine. It is made smaller, and where it was taken is removed.',
  },
  cards: {
    Fields: CardsFields,
    description: 'Promise here only what you are permitted and able to do.',
  },
  questions: {
    Fields: QuestionsFields,
    description: 'They come after the reviews. With none, the section is left out.',
  },
  wording: {
    Fields: WordingFields,
    description: 'The rest of the home page, and what search engines show of it.',
  },
  terms: {
    Fields: LegalFields,
    description:
      'New signups agree to the version that you publish. Earlier ones keep theirs, and are not told. Changing these words does not change how bills are worked out.',
  },
  privacy: { Fields: LegalFields, description: 'What you keep about customers, and who sees it.' },
};
