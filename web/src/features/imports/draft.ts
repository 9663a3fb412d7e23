import type { importChoices } from '@contract/imports/import.ts';
import type { MendableReport } from '@contract/imports/report.ts';
import type { SheetRow } from '@domain/imports/sheet.ts';
import type { z } from 'zod';

/** All that the office has decided about one file. */
export interface Draft extends z.input<typeof importChoices> {
  /** By row number, the cells as they were corrected on the page. */
  corrected: Record<number, string[]>;
}

export interface DraftProps {
  report: MendableReport;
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
}

export const NEW_DRAFT: Draft = { corrected: {}, findAreas: true };

export const correctedRows = (rows: SheetRow[], corrected: Draft['corrected']): SheetRow[] =>
  rows.map((row) => {
    const cells = corrected[row.number];
    return cells ? { number: row.number, cells } : row;
  });
