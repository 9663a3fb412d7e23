import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** The office's text, as text: a blank line starts a paragraph, and nothing is read as markup. */
export function Paragraphs({ text, className }: { text: string; className?: string }): ReactNode {
  if (!text) return null;
  return (
    <div
      className={clsx(
        'max-w-2xl space-y-4 text-[1.0625rem]/7 text-pretty wrap-anywhere whitespace-pre-line text-ink-700',
        className,
      )}
    >
      {text.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}
