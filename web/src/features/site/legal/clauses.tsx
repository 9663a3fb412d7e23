import type { ReactNode } from 'react';
import type { LegalText } from '@contract/site/legal.ts';
import { fillIn, type FilledIn } from '@domain/legal-text.ts';
import { FilledText } from './filled-text.tsx';

interface ClausesProps {
  content: LegalText;
  filledIn: FilledIn;
  isNumbered: boolean;
}

export function Clauses({ content, filledIn, isNumbered }: ClausesProps): ReactNode {
  const clauses = content.clauses.filter(({ body }) => fillIn(body, filledIn).length > 0);
  return (
    <>
      <div className="mt-6 space-y-3 rounded-3xl bg-sea-100 p-6 text-lg text-sea-900 empty:hidden">
        <FilledText text={content.summary} filledIn={filledIn} />
      </div>
      {clauses.map(({ title, body }, index) => (
        <section key={index} className="mt-10 space-y-3">
          <h2 className="font-display text-2xl text-sea-900">
            {isNumbered ? `${index + 1}. ${title}` : title}
          </h2>
          <FilledText text={body} filledIn={filledIn} />
        </section>
      ))}
    </>
  );
}
