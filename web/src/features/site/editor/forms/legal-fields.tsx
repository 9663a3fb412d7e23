import { MOST_CLAUSES, type LegalText } from '@contract/site/legal.ts';
import { blanksOf } from '@domain/legal-text.ts';
import type { ReactNode } from 'react';
import { Callout } from '@/ui/callout.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useSite } from '../../api/use-site.ts';
import { field, inside, type Editing } from '../editing.ts';
import { ListField } from './list-field.tsx';

function Blanks(): ReactNode {
  return (
    <Callout title="Words in braces are filled in for you">
      <dl className="my-2 grid gap-x-4 gap-y-0.5 sm:grid-cols-[auto_1fr]">
        {Object.entries(useSite(blanksOf).data ?? {}).map(([blank, text]) => (
          <div key={blank} className="col-span-full flex gap-x-4 sm:grid sm:grid-cols-subgrid">
            <dt className="shrink-0 font-semibold">{`{${blank}}`}</dt>
            <dd>{text || 'Not charged'}</dd>
          </div>
        ))}
      </dl>
      A paragraph that names a fee which you do not charge is left out.
    </Callout>
  );
}

export function LegalFields(content: Editing<LegalText>): ReactNode {
  return (
    <>
      <Blanks />
      <TextArea label="Summary" {...field(content, 'summary')} />
      <ListField
        noun="Clause"
        editing={inside(content, 'clauses')}
        blank={{ title: '', body: '' }}
        most={MOST_CLAUSES}
      >
        {(clause) => (
          <>
            <TextField label="Title" {...field(clause, 'title')} />
            <TextArea label="Text" rows={8} {...field(clause, 'body')} />
          </>
        )}
      </ListField>
    </>
  );
}
