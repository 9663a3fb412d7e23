import { LayoutList, Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { useView } from './use-view.ts';

const VIEWS = [
  { name: 'cards', label: 'Cards', icon: LayoutList },
  { name: 'table', label: 'Table', icon: Table2 },
] as const;

export function ViewSwitch(): ReactNode {
  const [view, choose] = useView();
  return (
    <div role="group" aria-label="View" className="flex rounded-full bg-sand-200/70">
      {VIEWS.map(({ name, label, icon: Icon }) => (
        <Button
          key={name}
          variant={name === view ? 'secondary' : 'quiet'}
          size="sm"
          aria-pressed={name === view}
          onClick={() => choose(name)}
        >
          <Icon /> {label}
        </Button>
      ))}
    </div>
  );
}
