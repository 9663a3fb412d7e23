import { SUBSCRIPTION_STATUSES } from '@contract/subscriptions/subscriptions.ts';
import type { Standing } from '@contract/subscriptions/table.ts';
import { weekdayName } from '@domain/format-date.ts';
import { WEEK } from '@domain/week.ts';
import type { ReactNode } from 'react';
import { useAddressState } from '@/lib/use-address-state.ts';
import { SearchField } from '@/ui/search-field.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { StatusFilter } from '@/ui/status-filter.tsx';

const STANDINGS: Record<Standing, string> = {
  owing: 'Owes money',
  overdue: 'Overdue',
  ahead: 'Paid ahead',
  suspended: 'Suspended',
  'on-hold': 'On hold',
  leaving: 'Gave notice',
  card: 'Pays by card',
  invoice: 'Pays by invoice',
  paper: 'Gets paper',
};

const DAYS = WEEK.map((day) => ({ id: day, name: weekdayName(day) }));

export const FILTER_NAMES = ['q', 'status', 'areaId', 'planId', 'weekday', 'standing'];

export interface Choices {
  areas?: { id: string; name: string }[];
  plans?: { id: string; name: string }[];
}

export function TableFilters({ areas = [], plans = [] }: Choices): ReactNode {
  const [params, setParams] = useAddressState();
  const standings = Object.entries(STANDINGS).map(([id, name]) => ({ id, name }));
  const filters = [
    { key: 'areaId', label: 'Filter by area', all: 'All Areas', options: areas },
    { key: 'weekday', label: 'Filter by pickup day', all: 'All Days', options: DAYS },
    { key: 'planId', label: 'Filter by plan', all: 'All Plans', options: plans },
    { key: 'standing', label: 'Show only', all: 'Everyone', options: standings },
  ];

  return (
    <div
      role="search"
      className="mb-3 grid grid-cols-2 gap-2 max-xl:*:first:col-span-full max-sm:*:last:col-span-full sm:grid-cols-5 xl:grid-cols-[3fr_repeat(5,2fr)]"
    >
      <SearchField
        label="Search by name, email, phone or address"
        placeholder="Search subscribers..."
        value={params.get('q') ?? ''}
        onSearch={(q) => setParams({ q, offset: null })}
      />
      <StatusFilter
        statuses={SUBSCRIPTION_STATUSES}
        value={params.get('status') ?? ''}
        onChange={(status) => setParams({ status, offset: null })}
      />
      {filters.map(({ key, label, all, options }) => (
        <SelectField
          key={key}
          label={label}
          hideLabel
          value={params.get(key) ?? ''}
          onChange={({ target }) => setParams({ [key]: target.value, offset: null })}
        >
          <option value="">{all}</option>
          {options.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      ))}
    </div>
  );
}
