import type { Day } from '@contract/driver/driver.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { Menu, Printer, RefreshCw, LogOut, Map } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Dialog } from '@/ui/dialog.tsx';
import { bigButton } from './big-button.ts';
import { SignOutDialog } from './sign-out-dialog.tsx';

interface DriverHeaderProps {
  name: string;
  day: Day | null;
  unsent: number;
  /** Given while a new version of the page waits. */
  onUpdate?: () => void;
}

export function DriverHeader({ name, day, unsent, onUpdate }: DriverHeaderProps): ReactNode {
  const [dialog, setDialog] = useState<'menu' | 'sign-out'>();
  const [isUpdating, setUpdating] = useState(false);
  const close = (): void => setDialog(undefined);
  const stops = day?.stops ?? [];
  const marked = stops.filter(({ status }) => status !== 'scheduled').length;
  const cash = stops.reduce((sum, { cashCents = 0 }) => sum + cashCents, 0);

  return (
    <div className="bg-sea-900 text-white">
      <div className="mx-auto flex max-w-xl items-center gap-3 py-1 pr-1 pl-4">
        <h1 className="grow font-display text-xl font-semibold">
          {day ? formatDate(day.date, 'shortDay') : "Today's stops"}
        </h1>
        {stops.length > 0 && (
          <p className="text-xl font-bold whitespace-nowrap tabular-nums">
            {marked} of {stops.length}{' '}
            <span className="text-sm font-medium max-[359px]:sr-only">marked</span>
          </p>
        )}
        <button
          type="button"
          aria-label="Menu"
          aria-haspopup="dialog"
          onClick={() => setDialog('menu')}
          className="grid size-12 shrink-0 place-items-center rounded-full -outline-offset-2 outline-sun-300"
        >
          <Menu className="size-7" />
        </button>
      </div>
      {onUpdate && (
        <button
          type="button"
          onClick={() => {
            setUpdating(true);
            onUpdate();
          }}
          className="flex min-h-11 w-full items-center justify-center gap-2 bg-sea-700 font-bold -outline-offset-4 outline-sun-300"
        >
          <RefreshCw className="size-4" /> {isUpdating ? 'Updating…' : 'New version ready. Update'}
        </button>
      )}
      {dialog === 'menu' && (
        <Dialog title={name} onClose={close}>
          <div className="space-y-3">
            {cash > 0 && <p className="text-lg font-bold">Cash taken today: {formatMoney(cash)}</p>}
            <Link to="/driver/map" className={bigButton()}>
              <Map /> Map of the stops
            </Link>
            <Link to="/driver/sheet" className={bigButton()}>
              <Printer /> Printable sheet
            </Link>
            <button
              type="button"
              className={bigButton('plain', 'w-full')}
              onClick={() => setDialog('sign-out')}
            >
              <LogOut /> Log out
            </button>
            <p className="text-sm text-ink-700 [@media(display-mode:standalone)]:hidden">
              To keep this page on your phone, choose Add to Home Screen. On an iPhone it is under
              Share, on Android in the browser&apos;s menu.
            </p>
          </div>
        </Dialog>
      )}
      {dialog === 'sign-out' && <SignOutDialog unsent={unsent} onClose={close} />}
    </div>
  );
}
