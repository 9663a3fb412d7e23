import { IMPORT_LABELS } from '@domain/imports/fields.ts';
import type { ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { plural } from '@/lib/plural.ts';
import { Card } from '@/ui/card.tsx';
import { byName, ChoiceField } from './choice-field.tsx';
import type { DraftProps } from './draft.ts';

const STATUSES = ['active', 'paused', 'cancelled', 'pending'].map((status): [string, string] => [
  status,
  capitalise(status),
]);
// The server takes an empty meaning as no area, and a list's empty choice means undecided.
const NO_AREA = ' ';
const MOST_WORDS = 60;

export function WordsCard({ report, draft, onChange }: DraftProps): ReactNode {
  if (report.words.length === 0) return null;
  const options = {
    plan: byName(report.plans),
    area: [...byName(report.areas), [NO_AREA, 'No area yet'] as const],
    status: STATUSES,
  };

  return (
    <Card
      title="Your Words"
      description={
        report.words.length > MOST_WORDS
          ? `The file has ${plural(report.words.length, 'word')} that we do not know. Check that its columns are read rightly.`
          : 'Say once what each one means.'
      }
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-4">
        {report.words.slice(0, MOST_WORDS).map(({ field, word, rows }) => {
          const matched = draft.words?.find((each) => each.field === field && each.word === word);
          const others = draft.words?.filter((each) => each !== matched) ?? [];
          return (
            <ChoiceField
              key={`${field} ${word}`}
              className="wrap-anywhere"
              label={`${IMPORT_LABELS[field]} “${word.slice(0, 60)}”`}
              hint={plural(rows, 'row')}
              none="Choose"
              options={options[field]}
              value={matched && (matched.means || NO_AREA)}
              onChoose={(means) =>
                onChange({
                  words: means ? [...others, { field, word, means: means.trim() }] : others,
                })
              }
            />
          );
        })}
      </div>
    </Card>
  );
}
