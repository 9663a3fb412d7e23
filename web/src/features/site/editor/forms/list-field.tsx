import { ArrowDown, ArrowUp, Plus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/ui/button.tsx';
import { FieldError } from '@/ui/field.tsx';
import type { Editing } from '../editing.ts';

interface ListFieldProps<Item> {
  /** What one item is called, such as "Card". */
  noun: string;
  editing: Editing<Item[]>;
  blank: Item;
  most: number;
  children: (item: Editing<Item>) => ReactNode;
}

const MOVES = [
  { by: -1, word: 'up', Icon: ArrowUp },
  { by: 1, word: 'down', Icon: ArrowDown },
];

/** Items that can be added, removed and put in order. */
export function ListField<Item>({
  noun,
  editing,
  blank,
  most,
  children,
}: ListFieldProps<Item>): ReactNode {
  const { value: items, update, errorAt } = editing;
  const list = useRef<HTMLDivElement>(null);

  /** The focus follows the item, or goes to what has taken its place. */
  function rearrange(next: Item[], place: number, control: string): void {
    flushSync(() => update(() => next));
    const holder = list.current?.children[place] ?? list.current;
    (holder?.querySelector<HTMLElement>(control) ?? holder?.querySelector('button'))?.focus();
  }

  const itemAt = (value: Item, index: number): Editing<Item> => ({
    value,
    update: (change) =>
      update((all) => all.map((each, place) => (place === index ? change(each) : each))),
    errorAt: (path) => errorAt(`${index}.${path}`),
  });

  return (
    <div ref={list} className="space-y-4">
      {items.map((item, index) => {
        const name = `${noun} ${index + 1}`;
        const others = items.toSpliced(index, 1);
        return (
          <div
            key={index}
            role="group"
            aria-label={name}
            className="space-y-3 rounded-xl border border-sand-200 bg-sand-50 p-3 sm:p-4"
          >
            <div className="flex flex-wrap items-center">
              <h3 className="mr-auto font-semibold text-ink-900">{name}</h3>
              {MOVES.filter(({ by }) => index + by in items).map(({ by, word, Icon }) => (
                <Button
                  key={word}
                  name={word}
                  variant="quiet"
                  size="sm"
                  aria-label={`Move ${name} ${word}`}
                  onClick={() =>
                    rearrange(others.toSpliced(index + by, 0, item), index + by, `[name=${word}]`)
                  }
                >
                  <Icon />
                </Button>
              ))}
              <Button
                variant="quietDanger"
                size="sm"
                aria-label={`Remove ${name}`}
                onClick={() => rearrange(others, index, 'input')}
              >
                Remove
              </Button>
            </div>
            {children(itemAt(item, index))}
          </div>
        );
      })}
      <div>
        {items.length < most && (
          <Button
            variant="secondary"
            size="sm"
            onClick={() => rearrange([...items, blank], items.length, 'input')}
          >
            <Plus /> Add a {noun}
          </Button>
        )}
        <FieldError error={errorAt('')} />
      </div>
    </div>
  );
}
