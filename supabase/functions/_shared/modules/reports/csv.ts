import Papa from 'papaparse';

export type Cell = string | null;

// Without it, Excel reads the file as Windows-1252.
export const BYTE_ORDER_MARK = '\ufeff';

// What a spreadsheet would run. A negative amount is only a number.
const FORMULA = /^(?!-\d+\.\d\d$)\s*[=+\-@]|^[\t\r]/;

export function csvLines(rows: Cell[][]): string {
  if (rows.length === 0) return '';
  const lines = Papa.unparse(rows, {
    escapeFormulae: FORMULA,
    // Where a spreadsheet splits at these, the rest of a cell must not become a cell of its own.
    quotes: (cell: Cell) => cell !== null && /[;\t]/.test(cell),
  });
  return `${lines}\r\n`;
}
