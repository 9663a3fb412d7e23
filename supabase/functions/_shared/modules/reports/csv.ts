import Papa from 'papaparse';
import type { Cents } from '../../domain/money.ts';

export type Cell = string | null;

// Without it, Excel reads the file as Windows-1252.
export const BYTE_ORDER_MARK = '\ufeff';

// Text that a spreadsheet would run as a formula. A negative amount, such as -5.00, is left as a
// number.
const FORMULA = /^(?!-\d+\.\d\d$)\s*[=+\-@]|^[\t\r]/;

export function csvLines(rows: Cell[][]): string {
  if (rows.length === 0) return '';
  const lines = Papa.unparse(rows, {
    escapeFormulae: FORMULA,
    // Some spreadsheets also split at semicolons and tabs, so a cell that holds one is quoted.
    quotes: (cell: Cell) => cell !== null && /[;\t]/.test(cell),
  });
  return `${lines}\r\n`;
}

export function dollars(amount: Cents): string {
  return (amount / 100).toFixed(2);
}

export function csvHeaders(name: string): HeadersInit {
  return {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${name}"`,
  };
}

export function csvFile(name: string, rows: Cell[][]): Response {
  return new Response(BYTE_ORDER_MARK + csvLines(rows), { headers: csvHeaders(name) });
}
