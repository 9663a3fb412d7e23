import type { SubscriptionTable as Table } from '@contract/subscriptions/table.ts';
import { formatMoney } from '@domain/money.ts';
import type { RowSelectionState } from '@tanstack/react-table';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { offsetIn, useAddressState } from '@/lib/use-address-state.ts';
import { AddressPager } from '@/ui/address-pager.tsx';
import { Button } from '@/ui/button.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useSubscriptionTable } from './api/use-subscription-table.ts';
import { ExportButton } from './export-button.tsx';
import { filterIn } from './filter-in-address.ts';
import { Grid } from './grid.tsx';
import { SelectionBar } from './selection-bar.tsx';
import { FILTER_NAMES, TableFilters, type Choices } from './table-filters.tsx';

const PAGE_SIZE = 50;

export interface Selection {
  subscriptionIds: string[];
  /** Clears the selection. */
  onDone: () => void;
}

function totalsOf({ total, monthlyCents, owedCents, onAccountCents }: Table): string {
  return [
    plural(total, 'subscription'),
    `${formatMoney(monthlyCents)} a month`,
    `${formatMoney(owedCents)} owed`,
    onAccountCents > 0 && `${formatMoney(onAccountCents)} paid ahead`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A selection lasts through paging and filtering, so it can be gathered from several searches. */
export function SubscriptionTable({
  actions,
  ...choices
}: Choices & { actions: (selection: Selection) => ReactNode }): ReactNode {
  const [params, setParams] = useAddressState();
  const [selection, setSelection] = useState<RowSelectionState>({});
  const filter = filterIn(params);
  const offset = offsetIn(params);
  const query = useSubscriptionTable({ ...filter, offset, limit: PAGE_SIZE });
  const isFiltered = FILTER_NAMES.some((name) => params.has(name));
  const subscriptionIds = Object.keys(selection);

  const select = (ids: string[]): void =>
    setSelection(Object.fromEntries(ids.map((id) => [id, true])));
  const clearFilters = (): void =>
    setParams(Object.fromEntries(FILTER_NAMES.map((name) => [name, null])));

  return (
    <>
      <TableFilters {...choices} />
      <Loaded query={query}>
        {(table) => (
          <div aria-busy={query.isPlaceholderData} className="space-y-2">
            <div className="flex flex-wrap items-center gap-2">
              <p role="status" className="mr-auto text-sm font-medium text-ink-700 tabular-nums">
                {totalsOf(table)}
              </p>
              {isFiltered && (
                <Button variant="quiet" size="sm" onClick={clearFilters}>
                  Clear Filters
                </Button>
              )}
              <ExportButton label="Export" rows={filter} />
            </div>
            {table.total === 0 ? (
              <EmptyState>
                {isFiltered
                  ? 'No subscriptions match your search criteria.'
                  : 'No subscriptions found.'}
              </EmptyState>
            ) : (
              <Grid
                rows={table.rows}
                sort={filter.sort}
                order={filter.order}
                selection={selection}
                onSelect={setSelection}
                onSort={(sorted) => setParams({ ...sorted, offset: null })}
              />
            )}
            <AddressPager limit={PAGE_SIZE} total={table.total} />
            {subscriptionIds.length > 0 && (
              <SelectionBar
                count={subscriptionIds.length}
                filter={filter}
                total={table.total}
                onSelect={select}
              >
                {actions({ subscriptionIds, onDone: () => select([]) })}
              </SelectionBar>
            )}
          </div>
        )}
      </Loaded>
    </>
  );
}
