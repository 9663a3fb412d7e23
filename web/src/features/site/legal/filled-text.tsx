import { Fragment, type ReactNode } from 'react';
import { fillIn, type FilledIn, type Piece } from '@domain/legal-text.ts';
import { EmailLink, PhoneLink } from '@/ui/contact-links.tsx';

function Words({ text, blank }: Piece): ReactNode {
  if (blank === 'email') return <EmailLink email={text} />;
  if (blank === 'card fee' || blank === 'late fee') return <strong>{text}</strong>;
  if (blank !== 'phone') return text;
  return text.split(' or ').map((phone, index) => (
    <Fragment key={index}>
      {index > 0 && ' or '}
      <PhoneLink phone={phone} />
    </Fragment>
  ));
}

/** The owner's text, as text, with its blanks filled in. */
export function FilledText({ text, filledIn }: { text: string; filledIn: FilledIn }): ReactNode {
  return fillIn(text, filledIn).map((pieces, index) => (
    <p key={index} className="whitespace-pre-line">
      {pieces.map((piece, place) => (
        <Words key={place} {...piece} />
      ))}
    </p>
  ));
}
