import type { DayStop } from '@contract/driver/driver.ts';
import { formatMoney } from '@domain/money.ts';
import { KIND_LABELS, MISS_REASON_LABELS } from '@domain/schedule/wording.ts';
import { clsx } from 'clsx';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { placeLine } from '@/lib/place-line.ts';
import { plural } from '@/lib/plural.ts';

function marksOf(
  { status, reason, extraBags, photoId, cashCents }: DayStop,
  isUnsent: boolean,
): string {
  const marks = [
    status === 'collected' && 'Done',
    status === 'missed' && reason && `Not collected: ${MISS_REASON_LABELS[reason]}`,
    extraBags > 0 && plural(extraBags, 'extra bag'),
    photoId && 'Photo',
    cashCents && `${formatMoney(cashCents)} in cash`,
    isUnsent && 'Unsent',
  ];
  return marks.filter(Boolean).join(' · ');
}

interface StopHeadingProps {
  stop: DayStop;
  number: number;
  isOpen: boolean;
  isUnsent: boolean;
}

export function StopHeading({ stop, number, isOpen, isUnsent }: StopHeadingProps): ReactNode {
  const { status, address, kinds } = stop;
  const Icon = status === 'collected' ? Check : X;

  return (
    <>
      <span
        className={clsx('grid size-10 shrink-0 place-items-center rounded-full text-lg font-bold', {
          'bg-hill-700 text-white': status === 'collected',
          'bg-coral-700 text-white': status === 'missed',
          'border-2 border-ink-900': status === 'scheduled',
          'bg-sun-300': status === 'scheduled' && isOpen,
        })}
      >
        {status === 'scheduled' ? number : <Icon className="size-6" strokeWidth={3} />}
      </span>{' '}
      <span className="min-w-0 grow wrap-anywhere">
        <span className={clsx('block leading-tight font-bold', isOpen ? 'text-2xl' : 'text-lg')}>
          {address}
        </span>{' '}
        <span className="block font-medium">{placeLine(stop)}</span>{' '}
        {stop.sentBack && (
          <span className="my-0.5 mr-1 inline-block rounded-md bg-coral-700 px-2 font-bold text-white">
            Go back
          </span>
        )}{' '}
        {kinds
          .filter((kind) => kind !== 'regular')
          .map((kind) => (
            <span
              key={kind}
              className="my-0.5 mr-1 inline-block rounded-md bg-sea-800 px-2 font-bold text-white"
            >
              {KIND_LABELS[kind]}
            </span>
          ))}{' '}
        <span
          className={clsx(
            'block font-bold',
            status === 'missed' ? 'text-coral-800' : 'text-hill-800',
          )}
        >
          {marksOf(stop, isUnsent)}
        </span>
      </span>
    </>
  );
}
