import { clsx } from 'clsx';

const LOOKS = {
  go: 'border-hill-800 bg-hill-700 text-white active:bg-hill-900',
  dark: 'border-ink-900 bg-ink-900 text-white active:bg-black',
  plain: 'border-ink-900 bg-white text-ink-900 active:bg-sand-200',
  marked: 'border-hill-800 bg-hill-100 text-hill-900 active:bg-hill-200',
  warning: 'border-coral-800 bg-white text-coral-800 active:bg-coral-100',
};

/** For a gloved thumb in full sun: 56 px or more, heavy type and a hard edge. */
export function bigButton(look: keyof typeof LOOKS = 'plain', className?: string): string {
  return clsx(
    'flex min-h-14 min-w-0 cursor-pointer touch-manipulation items-center justify-center gap-2 rounded-2xl border-2 px-2.5 text-center leading-tight font-bold select-none',
    'disabled:cursor-default disabled:opacity-40 [&_svg]:size-[1.25em] [&_svg]:shrink-0',
    LOOKS[look],
    className,
  );
}
