import { InputError } from '../input-error.ts';
import { decodeFile, type DecodedText } from '../text/decode.ts';

/** The text of a CSV file, or of a workbook's first sheet. By its contents, since names mislead. */
export async function decodeTableFile(bytes: Uint8Array, encoding?: string): Promise<DecodedText> {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === 'PK\x03\x04') return (await import('./workbook.ts')).readWorkbook(bytes);
  if (start === '\xd0\xcf\x11\xe0') {
    throw new InputError(
      'The workbook is in Excel’s old format, or has a password. Save it as a plain .xlsx or as CSV.',
    );
  }
  return decodeFile(bytes, encoding);
}
