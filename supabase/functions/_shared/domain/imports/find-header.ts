import { recogniseHeadings } from './headings.ts';
import { HEADER_SEARCH_ROWS, UnreadableFile, type Sheet, type SheetRow } from './sheet.ts';

export interface FoundHeader {
  sheet: Sheet;
  header: SheetRow;
  /** The names of the other sheets that look like customer lists. */
  otherSheets: string[];
}

const FEWEST_FIELDS = 2;

/** The row that names the most fields or, where none names two, the first of the widest. */
export async function findHeader(sheets: Sheet[], sheetName?: string | null): Promise<FoundHeader> {
  const candidates = [];
  for (const sheet of sheets) {
    for (const header of await sheet.rows(HEADER_SEARCH_ROWS)) {
      const named = recogniseHeadings(header.cells).filter(Boolean).length;
      const score = named >= FEWEST_FIELDS ? named : header.cells.filter(Boolean).length / 1000;
      candidates.push({ sheet, header, score });
    }
  }
  const isWanted = ({ name }: Sheet): boolean =>
    !sheetName || name?.trim().toLowerCase() === sheetName.trim().toLowerCase();
  const [best] = candidates
    .filter(({ sheet }) => isWanted(sheet))
    .sort((a, b) => b.score - a.score);
  if (!best) {
    throw new UnreadableFile(
      sheetName
        ? `The file has no sheet “${sheetName}” with anything in it.`
        : 'The file is empty.',
    );
  }
  const lists = candidates.filter(
    ({ sheet, score }) => sheet !== best.sheet && score >= FEWEST_FIELDS,
  );
  return { ...best, otherSheets: [...new Set(lists.flatMap(({ sheet }) => sheet.name ?? []))] };
}
