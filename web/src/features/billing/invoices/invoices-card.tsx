import { INVOICE_STATUSES } from '@contract/billing/invoices.ts';
import { formatDate } from '@domain/format-date.ts';
import { firstOfMonth, type IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { useAddressState } from '@/lib/use-address-state.ts';
import { Card } from '@/ui/card.tsx';
import { SearchField } from '@/ui/search-field.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { StatusFilter } from '@/ui/status-filter.tsx';
import { invoiceFilterIn } from './filter-in-address.ts';
import { InvoiceList } from './invoice-list.tsx';

const MONTHS_OFFERED = 24;

export function InvoicesCard({ today }: { today: IslandDate | undefined }): ReactNode {
  const [params, setParams] = useAddressState();
  const { q, status, from, to } = invoiceFilterIn(params);
  const recent = today
    ? Array.from({ length: MONTHS_OFFERED }, (_, back) => firstOfMonth(today, -back))
    : [];
  const months = from && !recent.includes(from) ? [...recent, from] : recent;

  return (
    <Card title="Invoices">
      <div
        role="search"
        className="mb-3 grid grid-cols-2 gap-2 max-sm:*:first:col-span-full sm:grid-cols-[2fr_1fr_1fr]"
      >
        <SearchField
          label="Search invoices"
          placeholder="Name, address, invoice or check"
          value={q}
          onSearch={(typed) => setParams({ q: typed })}
        />
        <SelectField
          label="Filter by month"
          hideLabel
          value={from ?? ''}
          onChange={({ target }) => setParams({ month: target.value })}
        >
          <option value="">All Months</option>
          {months.map((first) => (
            <option key={first} value={first}>
              {formatDate(first, 'month')}
            </option>
          ))}
        </SelectField>
        <StatusFilter
          statuses={INVOICE_STATUSES}
          value={status}
          onChange={(chosen) => setParams({ status: chosen })}
        />
      </div>
      <InvoiceList
        key={[q, status, from].join()}
        q={q}
        status={status}
        from={from}
        to={to}
        limit={20}
      />
    </Card>
  );
}
