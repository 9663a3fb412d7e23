import Papa from 'papaparse';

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
