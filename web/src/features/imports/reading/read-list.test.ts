import { utils, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { readList } from './read-list.ts';

function fileOf(bookType) {
  const sheet = utils.aoa_to_sheet([
    ['Name', 'Gate code', 'Start date', 'Rate'],
    [],
    [
      'Renée Sample',
      { t: 'n', v: 417, z: '0000', w: '0417' },
      { t: 'n', v: 45731, z: 'm/d/yy' },
      { t: 'n', v: 19.99, z: '0' },
    ],
  ]);
  return new Uint8Array(write(utils.book_new(sheet, 'List'), { bookType, type: 'array' }));
}

test.each(['xlsx', 'xls', 'ods'])(
  'an %s workbook gives its days, whole amounts and leading zeros',
  async (kind) => {
    const { rows } = await readList(fileOf(kind));
    expect(rows[1]).toEqual({ number: 3, cells: ['Renée Sample', '0417', '2025-03-15', '19.99'] });
  },
);

test('a workbook that is cut short is refused as damaged', async () => {
  await expect(readList(fileOf('xlsx').subarray(0, 900))).rejects.toThrow('damaged');
});
