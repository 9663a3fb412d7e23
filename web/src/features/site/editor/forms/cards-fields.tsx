import { MOST_CARDS, type ServiceCard } from '@contract/site/home-page.ts';
import type { Contents } from '@contract/site/versions.ts';
import type { ReactNode } from 'react';
import { SelectField } from '@/ui/select-field.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { field, inside, type Editing } from '../editing.ts';
import { PhotoField } from '../pictures/photo-field.tsx';
import { preparePhoto } from '../pictures/prepare.ts';
import { ListField } from './list-field.tsx';

const BLANK: ServiceCard = {
  title: '',
  points: '',
  drawing: 'residential',
  photo: null,
  link: 'none',
  linkLabel: '',
};

const DRAWINGS: Record<ServiceCard['drawing'], string> = {
  residential: 'A home',
  commercial: 'A shop',
  eco: 'Recycling',
  none: 'None',
};
const LINKS: Record<ServiceCard['link'], string> = {
  none: 'No link',
  pricing: 'Pricing',
  signup: 'The signup form',
  contact: 'Contact',
};

const optionsOf = (names: Record<string, string>): ReactNode =>
  Object.entries(names).map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));

export function CardsFields(content: Editing<Contents['cards']>): ReactNode {
  return (
    <ListField noun="Card" editing={inside(content, 'cards')} blank={BLANK} most={MOST_CARDS}>
      {(card) => (
        <>
          <TextField label="Title" {...field(card, 'title')} />
          <TextArea label="Points (one per line)" {...field(card, 'points')} />
          <div className="grid gap-3 sm:grid-cols-3">
            {!card.value.photo && (
              <SelectField label="Drawing" {...field(card, 'drawing')}>
                {optionsOf(DRAWINGS)}
              </SelectField>
            )}
            <SelectField label="Link To" {...field(card, 'link')}>
              {optionsOf(LINKS)}
            </SelectField>
            {card.value.link !== 'none' && (
              <TextField label="Words of the Link" {...field(card, 'linkLabel')} />
            )}
          </div>
          <PhotoField
            label="Photo"
            hint="Shown in place of the drawing."
            editing={inside(card, 'photo')}
            prepare={(file, upload) => preparePhoto(file, 'card', upload)}
          />
        </>
      )}
    </ListField>
  );
}
