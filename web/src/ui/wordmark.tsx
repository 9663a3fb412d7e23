import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { fitWithin, picturePath } from '@domain/brand.ts';
import { useBrand } from '@/lib/use-brand.ts';

interface WordmarkProps {
  name: string;
  /** `light` is for a dark ground. */
  tone?: 'dark' | 'light';
  className?: string;
}

export function Wordmark({ name, tone = 'dark', className }: WordmarkProps): ReactElement {
  const brand = useBrand();
  const logo = brand?.logo;
  const standsAlone = logo && brand.logoHasName;
  return (
    <span
      className={clsx('inline-flex min-h-9 max-w-full min-w-0 items-center gap-2.5', className)}
    >
      {logo && (
        <img
          src={picturePath(logo.id)}
          alt=""
          {...fitWithin(logo, standsAlone ? { width: 180, height: 48 } : { width: 72, height: 40 })}
          // A logo is drawn for a white ground.
          className={clsx(
            standsAlone ? 'min-w-0' : 'shrink-0',
            tone === 'light' && 'rounded-lg bg-white p-1',
          )}
        />
      )}
      {logo === null && (
        <img src="/favicon.svg" alt="" width={36} height={36} className="size-9 shrink-0" />
      )}
      {!brand && <span className="size-9 shrink-0" />}
      <span
        className={
          standsAlone
            ? 'sr-only'
            : clsx(
                'line-clamp-2 py-0.5 font-display text-xl/[1.1] font-semibold tracking-tight wrap-anywhere',
                tone === 'light' ? 'text-sand-50' : 'text-sea-900',
              )
        }
      >
        {name}
      </span>
    </span>
  );
}
