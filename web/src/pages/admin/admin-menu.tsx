import { useId, type ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useMay } from '@/lib/use-may.ts';
import { SECTIONS, type Section } from './sections.tsx';

interface GroupProps {
  title: string;
  sections: Section[];
  onChoose: () => void;
}

function Group({ title, sections, onChoose }: GroupProps): ReactNode {
  const titleId = useId();
  return (
    <div>
      <p id={titleId} className="mb-0.5 px-3 font-display text-sm text-sea-300">
        {title}
      </p>
      <ul aria-labelledby={titleId} className="grid grid-cols-2 lg:grid-cols-1">
        {sections.map(({ to, label, icon: Icon, count }) => (
          <li key={to}>
            <NavLink
              to={to}
              end={to === '/admin'}
              onClick={onChoose}
              className="flex min-h-11 items-center gap-2.5 rounded-xl px-3 text-[0.9375rem] font-medium text-sea-100 hover:bg-sea-800 focus-visible:outline-sun-300 aria-[current]:bg-sand-100 aria-[current]:text-sea-900 lg:min-h-7.5"
            >
              <Icon className="size-4.5 shrink-0" />
              {label} {count}
            </NavLink>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function AdminMenu({ onChoose }: { onChoose: () => void }): ReactNode {
  const may = useMay();
  return (
    <nav aria-label="Admin" className="space-y-2.5 px-3 pb-4">
      {Object.entries(SECTIONS).map(([title, sections]) => (
        <Group
          key={title}
          title={title}
          sections={sections.filter(({ needs }) => may(needs))}
          onChoose={onChoose}
        />
      ))}
    </nav>
  );
}
