import { brand } from '@contract/site/brand.ts';
import { accentProperties, shadesOf } from '@domain/accent.ts';
import type { ReactNode } from 'react';
import { buttonStyle } from '@/ui/button-style.ts';
import { TextField } from '@/ui/text-field.tsx';
import type { Editing } from '../editing.ts';

export function AccentField({ value, update, errorAt }: Editing<string | null>): ReactNode {
  const accent = brand.shape.accent.safeParse(value).data ?? null;
  return (
    <div className="grid grid-cols-[1fr_auto] items-start gap-3 sm:grid-cols-[1fr_auto_auto]">
      <TextField
        label="Accent Color"
        hint="Pages use lighter and darker shades of it, so text stays readable. Left empty, it is sea blue."
        placeholder="#1d4ed8"
        spellCheck={false}
        value={value ?? ''}
        error={errorAt('')}
        onChange={({ target: { value: typed } }) => update(() => typed.trim() || null)}
      />
      <input
        type="color"
        aria-label="Pick a color"
        value={accent ?? shadesOf(null)[600]}
        onChange={({ target: { value: picked } }) => update(() => picked)}
        className="mt-6.5 size-11 cursor-pointer rounded-lg border border-ink-400 p-1"
      />
      <div
        aria-hidden
        style={accentProperties(accent)}
        className="flex w-fit items-center gap-3 rounded-xl bg-sea-100 p-2 pl-4 sm:mt-5.5"
      >
        <span className="font-display text-lg text-sea-900">Heading</span>
        <span className={buttonStyle({ size: 'sm', className: 'pointer-events-none' })}>
          Button
        </span>
      </div>
    </div>
  );
}
