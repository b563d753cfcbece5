import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeFile, decodeText } from './decode.ts';

test('bytes that are not UTF-8 are read as Windows-1252', () => {
  expect(decodeText(Uint8Array.of(0x33, 0x94, 0x20, 0x80, 0xb0, 0xe9))).toBe('3” €°é');
});

test('a byte order mark is dropped', () => {
  expect(decodeText(Buffer.from('\ufeffé'))).toBe('é');
  expect(decodeText(Buffer.from('\ufeffé', 'utf16le'))).toBe('é');
});

test.each([
  ['utf8', 'order,text\nJosé,For the best of the teachers in the world and the one that we thank\n'],
  ['utf8', `${'{"outline": [[0.25, 0.5]]},\n'.repeat(20_000)}"Zoë"`],
  ['latin1', 'Material,Size,Price\nMDF ¼ in,600x400,£5.50\n'],
  ['utf16le', 'Material,Size,Price\nMDF,600x400,5.50\n'],
])('one accent among plain letters survives in %s (%#)', (encoding, text) => {
  expect(decodeText(new Uint8Array(Buffer.from(text, encoding)))).toBe(text);
});

test.each([
  ['windows-1250', 'Łódź,Cześć'],
  ['windows-1250', 'Šťastný,Děkuji'],
  ['windows-1251', 'Иван,Привет'],
  ['windows-1254', 'Işık,Doğum günü'],
  ['shift_jis', '田中,おめでとう、先生'],
  ['gbk', '王伟,生日快乐'],
])('a table in %s says what was assumed, and is read rightly once it is named', (encoding, row) => {
  const bytes = iconv.encode(`Order,Text\r\n${row}\r\n`, encoding);
  expect(decodeFile(bytes).assumption).toMatch(/Windows-1252.*“.+”/);
  expect(decodeFile(bytes, encoding)).toEqual({ text: `Order,Text\r\n${row}\r\n` });
});

test('nothing is assumed of plain letters or Unicode, and an unknown encoding is refused', () => {
  for (const bytes of [Buffer.from('a,b'), Buffer.from('Cześć'), Buffer.from('\ufeffCześć', 'utf16le')])
    expect(decodeFile(bytes).assumption).toBeUndefined();
  expect(() => decodeFile(Buffer.from('a'), 'windos-1250')).toThrow('Did you mean windows-1250?');
});
