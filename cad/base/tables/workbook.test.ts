import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readWorkbook } from './workbook.ts';

test.each([
  ['<c r="D5" t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
  ['<c r="D5"><f>3+4</f><v></v></c>', '#NOT_CALCULATED!'],
  ['<c r="D5"><f>3+5</f><v>8</v></c>', '8'],
])('the cell %s is read as %s', async (cell, shown) => {
  const files = unzipSync(readFileSync(new URL('../../kits/own-game/fixtures/isles.xlsx', import.meta.url)));
  const name = 'xl/worksheets/sheet1.xml';
  files[name] = strToU8(strFromU8(files[name]).replace(/<c r="D5".*?<\/c>/, cell));
  const { text } = await readWorkbook(zipSync(files));
  expect(text.split('\n')[4].split('\t')[3]).toBe(shown);
});
