import {
  BookCheck,
  BookUser,
  ChartColumn,
  CloudLightning,
  FilePenLine,
  FileSpreadsheet,
  History,
  Hourglass,
  IdCard,
  Inbox,
  Landmark,
  LayoutDashboard,
  Mail,
  ReceiptText,
  Route,
  Send,
  Settings,
  Star,
  Tags,
  Truck,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { WaitingCount } from '@/features/requests/waiting-count.tsx';

interface Section {
  to: string;
  label: string;
  icon: LucideIcon;
  count?: ReactNode;
}

const BUSINESS: Section[] = [
  { to: '/admin', label: 'Dashboard', icon: LayoutDashboard },
  { to: '/admin/subscriptions', label: 'Subscriptions', icon: Users },
  { to: '/admin/content', label: 'Edit Content', icon: FilePenLine },
  { to: '/admin/plans', label: 'Pricing Plans', icon: Tags },
  { to: '/admin/reviews', label: 'Reviews', icon: Star },
  { to: '/admin/settings', label: 'Settings', icon: Settings },
];

const OPERATIONS: Section[] = [
  { to: '/admin/board', label: "Day's Board", icon: Truck },
  { to: '/admin/requests', label: 'Requests', icon: Inbox, count: <WaitingCount /> },
  { to: '/admin/routes', label: 'Routes', icon: Route },
  { to: '/admin/closures', label: 'Closures', icon: CloudLightning },
  { to: '/admin/accounts', label: 'Accounts', icon: BookUser },
  { to: '/admin/billing', label: 'Billing', icon: ReceiptText },
  { to: '/admin/bills', label: 'Bills Out', icon: Send },
  { to: '/admin/deposits', label: 'Checks In', icon: Landmark },
  { to: '/admin/debts', label: 'Debts', icon: Hourglass },
  { to: '/admin/mail', label: 'Delivery Log', icon: Mail },
  { to: '/admin/reports', label: 'Reports', icon: FileSpreadsheet },
  { to: '/admin/charts', label: 'Charts', icon: ChartColumn },
  { to: '/admin/months', label: 'Month End', icon: BookCheck },
  { to: '/admin/staff', label: 'Staff', icon: IdCard },
  { to: '/admin/history', label: 'History', icon: History },
];

function Group({ sections, onChoose }: { sections: Section[]; onChoose: () => void }): ReactNode {
  return (
    <ul className="grid grid-cols-2 gap-0.5 lg:grid-cols-1">
      {sections.map(({ to, label, icon: Icon, count }) => (
        <li key={to}>
          <NavLink
            to={to}
            end={to === '/admin'}
            onClick={onChoose}
            className="flex min-h-11 items-center gap-2.5 rounded-xl px-3 text-[0.9375rem] font-medium text-sea-100 hover:bg-sea-800 focus-visible:outline-sun-300 aria-[current]:bg-sand-100 aria-[current]:text-sea-900 lg:min-h-9.5"
          >
            <Icon className="size-4.5 shrink-0" />
            {label} {count}
          </NavLink>
        </li>
      ))}
    </ul>
  );
}

export function AdminMenu({ onChoose }: { onChoose: () => void }): ReactNode {
  return (
    <nav aria-label="Admin" className="px-3 pb-4">
      <Group sections={BUSINESS} onChoose={onChoose} />
      <p className="mt-4 mb-1 px-3 font-display text-sm text-sea-300">Day to day</p>
      <Group sections={OPERATIONS} onChoose={onChoose} />
    </nav>
  );
}
