import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError, isInputError } from '../input-error.ts';
import { LIMITS, refuseIfLarger } from '../limits.ts';
import type { DecodedText } from '../text/decode.ts';
import { quoted } from '../text/suggest.ts';
import { lineOf } from './records.ts';

/** A sheet's XML is about this many times as long as its CSV. */
const MARKUP = 16;

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace('T00:00:00.000Z', '');
  // A sum is stored to more digits than the sheet shows.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  return typeof cell === 'string' ? cell : '';
}

/** The reader takes a formula that failed, or was never worked out, for an empty cell. These become text that says so. */
function withFailuresShown(bytes: Uint8Array): Uint8Array {
  let unpacked = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      refuseIfLarger('Unpacked, the workbook', (unpacked += originalSize), MARKUP * LIMITS.tableBytes);
      return /\.(?:xml|rels)$/.test(name);
    },
  });
  for (const name of Object.keys(files).filter((one) => /worksheets\/[^/]+$/.test(one))) {
    const shown = strFromU8(files[name]!)
      .replaceAll(/(<c [^<>]*\bt=)"e"/g, '$1"str"')
      .replaceAll(
        /<c (r="\w+")(?: s="\d+"| t="n")*><f>[^<]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
        '<c $1 t="str"><v>#NOT_CALCULATED!</v></c>',
      );
    files[name] = strToU8(shown);
  }
  return zipSync(files, { level: 0 });
}

/** The first sheet that holds anything, as a spreadsheet would paste it. */
export async function readWorkbook(bytes: Uint8Array): Promise<DecodedText> {
  try {
    const sheets = await readXlsxFile(Uint8Array.from(withFailuresShown(bytes)).buffer);
    const [first, ...others] = sheets.filter(({ data }) => data.length > 0);
    const text = (first?.data ?? []).map((cells) => lineOf(cells.map(cellText), '\t')).join('\n');
    if (!first || others.length === 0) return { text };
    const unread = others.map(({ sheet }) => quoted(sheet)).join(', ');
    return {
      text,
      omission: `Only the sheet ${quoted(first.sheet)} was read, and not ${unread}. To use another, move it to the front.`,
    };
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError('The file is no .xlsx workbook, or is damaged. Save it again as .xlsx or as CSV.');
  }
}
