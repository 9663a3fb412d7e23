import { useEffect, type ReactNode, type RefObject } from 'react';
import type { Meanwhile, TheirChange } from '@/lib/use-shared-form.ts';
import { Callout } from './callout.tsx';
import { Checkbox } from './checkbox.tsx';
import { FieldGroup } from './field-group.tsx';

function Choice({ change, keep }: { change: TheirChange } & Pick<Meanwhile, 'keep'>): ReactNode {
  return (
    <FieldGroup label={`You both changed ${change.label}. Which stays?`}>
      {(['theirs', 'mine'] as const).map((side) => (
        <Checkbox
          key={side}
          type="radio"
          name={`kept-${change.name}`}
          label={`${side === 'mine' ? 'Yours' : 'Theirs'}: ${change[side]?.text ?? ''}`}
          checked={change.kept === side}
          onChange={() => keep(change, side)}
        />
      ))}
    </FieldGroup>
  );
}

/** Stands first in a shared form, and takes the focus whenever it stops a save. */
export function TheirChanges({
  ref,
  changes,
  stops,
  keep,
}: Meanwhile & { ref: RefObject<HTMLDivElement | null> }): ReactNode {
  useEffect(() => {
    if (stops === 0) return;
    ref.current?.focus({ preventScroll: true });
    ref.current?.scrollIntoView({ block: 'center', behavior: 'instant' });
  }, [ref, stops]);

  return (
    <div ref={ref} tabIndex={-1} hidden={!changes} className="col-span-full outline-none">
      {changes && (
        <Callout tone="danger" title="Not saved yet: someone else made a change first">
          <div className="my-1.5 space-y-1.5">
            {changes.map((change) =>
              change.mine ? (
                <Choice key={change.name} change={change} keep={keep} />
              ) : (
                <p key={change.name}>
                  {change.label}: {change.theirs.text}
                </p>
              ),
            )}
          </div>
          {changes.some(({ mine }) => mine)
            ? 'Choose, then save again.'
            : 'What you typed is kept. Check the form, then save again.'}
        </Callout>
      )}
    </div>
  );
}
