import { MOST_QUESTIONS } from '@contract/site/home-page.ts';
import type { Contents } from '@contract/site/versions.ts';
import type { ReactNode } from 'react';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { field, inside, type Editing } from '../editing.ts';
import { ListField } from './list-field.tsx';

export function QuestionsFields(content: Editing<Contents['questions']>): ReactNode {
  return (
    <>
      <TextField label="Heading" {...field(content, 'title')} />
      <ListField
        noun="Question"
        editing={inside(content, 'questions')}
        blank={{ question: '', answer: '' }}
        most={MOST_QUESTIONS}
      >
        {(item) => (
          <>
            <TextField label="Question" {...field(item, 'question')} />
            <TextArea label="Answer" {...field(item, 'answer')} />
          </>
        )}
      </ListField>
    </>
  );
}
