import type { ReactNode } from 'react';

interface SuggestionsProps {
  /** The field names it in `aria-controls`, and the active option as `${id}-${place}`. */
  id: string;
  label: string;
  options: { title: string; detail: string }[];
  place: number;
  onChoose: (place: number) => void;
}

/** The list under a field with the role of a combobox. */
export function Suggestions({ id, label, options, place, onChoose }: SuggestionsProps): ReactNode {
  return (
    <div
      id={id}
      role="listbox"
      aria-label={label}
      hidden={options.length === 0}
      className="absolute inset-x-0 z-20 mt-1 rounded-xl border border-sand-300 bg-white p-1 shadow-lg"
    >
      {options.map(({ title, detail }, index) => (
        <div
          key={index}
          id={`${id}-${index}`}
          role="option"
          tabIndex={-1}
          aria-selected={index === place}
          className="cursor-pointer rounded-lg px-3 py-1.5 wrap-anywhere hover:bg-sand-100 aria-selected:bg-sea-100"
          // Before the field loses the focus, and the list with it.
          onMouseDown={(event) => {
            event.preventDefault();
            onChoose(index);
          }}
        >
          <span className="font-medium">{title}</span>
          <span className="block text-sm text-ink-700">{detail}</span>
        </div>
      ))}
    </div>
  );
}
