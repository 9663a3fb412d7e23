import type { Permission } from '@contract/permissions.ts';
import {
  BookCheck,
  BookUser,
  CalendarOff,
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
  MapPinPlus,
  Megaphone,
  Phone,
  ReceiptText,
  Route,
  Send,
  Settings,
  Star,
  Tags,
  TicketPercent,
  Truck,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { matchPath } from 'react-router-dom';
import { WaitingCount } from '@/features/requests/waiting-count.tsx';

export interface Section {
  to: string;
  label: string;
  icon: LucideIcon;
  /** Of the page and all below it. Left out, the whole office may open it. */
  needs?: Permission;
  count?: ReactNode;
}

/** The menu, in the order of the day's work. */
export const SECTIONS: Record<string, Section[]> = {
  Today: [
    { to: '/admin', label: 'Dashboard', icon: LayoutDashboard },
    { to: '/admin/board', label: "Day's Board", icon: Truck, needs: 'read-service' },
    {
      to: '/admin/requests',
      label: 'Requests',
      icon: Inbox,
      needs: 'requests',
      count: <WaitingCount />,
    },
  ],
  Customers: [
    { to: '/admin/subscriptions', label: 'Subscriptions', icon: Users },
    { to: '/admin/accounts', label: 'Accounts', icon: BookUser },
    { to: '/admin/routes', label: 'Routes', icon: Route, needs: 'read-service' },
    { to: '/admin/closures', label: 'Closures', icon: CalendarOff, needs: 'dispatch' },
    { to: '/admin/storm', label: 'Storm Mode', icon: CloudLightning, needs: 'dispatch' },
    { to: '/admin/messages', label: 'Messages', icon: Megaphone, needs: 'messages' },
    { to: '/admin/calls', label: 'Call List', icon: Phone, needs: 'messages' },
    { to: '/admin/mail', label: 'Delivery Log', icon: Mail, needs: 'messages' },
  ],
  Money: [
    { to: '/admin/deposits', label: 'Checks In', icon: Landmark },
    { to: '/admin/billing', label: 'Billing', icon: ReceiptText },
    { to: '/admin/debts', label: 'Debts', icon: Hourglass },
    { to: '/admin/bills', label: 'Bills Out', icon: Send },
    { to: '/admin/months', label: 'Month End', icon: BookCheck },
    { to: '/admin/reports', label: 'Reports', icon: FileSpreadsheet },
    { to: '/admin/charts', label: 'Charts', icon: ChartColumn },
  ],
  'The business': [
    { to: '/admin/content', label: 'Edit Content', icon: FilePenLine, needs: 'website' },
    { to: '/admin/plans', label: 'Pricing Plans', icon: Tags, needs: 'prices' },
    { to: '/admin/promotions', label: 'Promotions', icon: TicketPercent },
    { to: '/admin/waiting-list', label: 'Waiting List', icon: MapPinPlus, needs: 'requests' },
    { to: '/admin/reviews', label: 'Reviews', icon: Star, needs: 'website' },
    { to: '/admin/staff', label: 'Staff', icon: IdCard, needs: 'staff' },
    { to: '/admin/history', label: 'History', icon: History, needs: 'read-service' },
    { to: '/admin/settings', label: 'Settings', icon: Settings },
  ],
};

const UNLISTED: Pick<Section, 'to' | 'needs'>[] = [
  { to: '/admin/subscriptions/:id/record', needs: 'read-service' },
  { to: '/admin/import', needs: 'import' },
  { to: '/admin/bills/print', needs: 'payments' },
];

export function neededFor(pathname: string): Permission | undefined {
  return [...UNLISTED, ...Object.values(SECTIONS).flat()].find(
    ({ to, needs }) => needs && matchPath({ path: to, end: false }, pathname),
  )?.needs;
}
