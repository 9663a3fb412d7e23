import { clsx } from 'clsx';
import { Menu, X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useSite } from '@/features/site/api/use-site.ts';
import { Wordmark } from '@/ui/wordmark.tsx';
import { AdminMenu } from './admin-menu.tsx';

export function AdminSidebar(): ReactNode {
  const site = useSite();
  const [open, setOpen] = useState(false);
  const menuId = useId();

  return (
    <aside className="bg-sea-900 print:hidden">
      <div className="lg:sticky lg:top-0 lg:max-h-dvh lg:overflow-y-auto">
        <div className="flex items-center justify-between gap-3 px-4 py-2.5 lg:px-5 lg:py-3.5">
          <Wordmark name={site.data?.businessName ?? ''} tone="light" />
          <button
            type="button"
            aria-label="Menu"
            aria-expanded={open}
            aria-controls={menuId}
            onClick={() => setOpen(!open)}
            className="-mr-2 grid size-11 shrink-0 place-items-center rounded-full text-white focus-visible:outline-sun-300 lg:hidden"
          >
            {open ? <X /> : <Menu />}
          </button>
        </div>
        <div id={menuId} className={clsx(!open && 'max-lg:hidden')}>
          <AdminMenu onChoose={() => setOpen(false)} />
        </div>
      </div>
    </aside>
  );
}
