import type { TableFilter, TableRow } from '@contract/subscriptions/table.ts';
import {
  functionalUpdate,
  useTable,
  type OnChangeFn,
  type RowSelectionState,
} from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { SURFACE } from '@/ui/card.tsx';
import { cellStyle, columns, features } from './columns.tsx';

const BOX = 'block size-4.5 cursor-pointer accent-sea-700';
const SORTED = { asc: 'ascending', desc: 'descending' } as const;

interface GridProps extends Pick<TableFilter, 'sort' | 'order'> {
  rows: TableRow[];
  selection: RowSelectionState;
  onSelect: OnChangeFn<RowSelectionState>;
  onSort: (sorted: { sort: string | null; order: 'desc' | null }) => void;
}

export function Grid({ rows, sort, order, selection, onSelect, onSort }: GridProps): ReactNode {
  const sorting = useMemo(
    () => (sort ? [{ id: sort, desc: order === 'desc' }] : []),
    [sort, order],
  );
  const table = useTable({
    features,
    columns,
    data: rows,
    getRowId: ({ id }) => id,
    manualSorting: true,
    enableMultiSort: false,
    sortDescFirst: false,
    state: { sorting, rowSelection: selection },
    onRowSelectionChange: onSelect,
    onSortingChange(update) {
      const [next] = functionalUpdate(update, sorting);
      onSort({ sort: next?.id ?? null, order: next?.desc ? 'desc' : null });
    },
  });

  return (
    <div className={`${SURFACE} relative overflow-x-auto`}>
      <table aria-label="Subscriptions" className="w-full text-sm">
        <thead className="bg-sand-100 text-ink-700">
          <tr>
            <th scope="col" className="w-9 pl-3">
              <input
                type="checkbox"
                aria-label="Select this page"
                className={BOX}
                checked={table.getIsAllPageRowsSelected()}
                onChange={table.getToggleAllPageRowsSelectedHandler()}
              />
            </th>
            {table.getFlatHeaders().map((header) => {
              const direction = header.column.getIsSorted();
              return (
                <th
                  key={header.id}
                  scope="col"
                  aria-sort={direction ? SORTED[direction] : undefined}
                  className={`px-2 ${cellStyle(header.id)}`}
                >
                  <button
                    type="button"
                    onClick={header.column.getToggleSortingHandler()}
                    className="inline-flex min-h-9 items-center gap-1 font-semibold hover:text-sea-700"
                  >
                    <table.FlexRender header={header} />
                    {direction === 'asc' && <ArrowUp className="size-3.5" />}
                    {direction === 'desc' && <ArrowDown className="size-3.5" />}
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map((row) => (
            <tr
              key={row.id}
              className="h-8 border-t border-sand-200 hover:bg-sand-50 has-checked:bg-sea-50 pointer-coarse:h-11"
            >
              <td className="pl-3">
                <input
                  type="checkbox"
                  aria-label={`Select ${row.original.name}, ${row.original.address}`}
                  className={BOX}
                  checked={row.getIsSelected()}
                  onChange={row.getToggleSelectedHandler()}
                />
              </td>
              {row.getAllCells().map((cell) => (
                <td key={cell.id} className={`px-2 py-1 ${cellStyle(cell.column.id)}`}>
                  <table.FlexRender cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
