import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../input-error.ts';
import { isRecord } from '../plain-data.ts';

const CAUSES: Readonly<Record<string, string>> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  ValueExpected: 'a value is missing',
  PropertyNameExpected: 'a name in double quotes is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  UnexpectedEndOfString: 'a closing quote is missing',
  EndOfFileExpected: 'more text follows its end',
};

function placeIn(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

function faultAt(text: string, offset: number, code: string): InputError {
  const ended = offset >= text.trimEnd().length || (code === 'UnexpectedEndOfString' && !/[}\]]\s*$/.test(text));
  const cause = ended ? 'it ends too soon' : (CAUSES[code] ?? 'there is text that is not JSON');
  return new InputError(`at ${placeIn(text, offset)}, ${cause}`);
}

/** Reads JSON, with a limit on nesting and an error that gives the place and the cause. */
export function parseJson(text: string, maxDepth: number): unknown {
  const outer: { keys: string[]; values: unknown[] }[] = [];
  let open: (typeof outer)[number] = { keys: [], values: [] };
  const begin = (offset: number): void => {
    if (outer.push(open) > maxDepth) {
      throw new InputError(`at ${placeIn(text, offset)}, it is nested more than ${maxDepth} levels deep`);
    }
    open = { keys: [], values: [] };
  };
  const end = (value: unknown): void => {
    open = outer.pop()!;
    open.values.push(value);
  };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectProperty: (key) => void open.keys.push(key),
      onLiteralValue: (value: unknown) => void open.values.push(value),
      onObjectEnd: () => end(Object.fromEntries(open.keys.map((key, index) => [key, open.values[index]]))),
      onArrayEnd: () => end(open.values),
      onError: (error, offset) => {
        throw faultAt(text, offset, printParseErrorCode(error));
      },
    },
    { disallowComments: true },
  );
  return open.values[0];
}

/** For a record that the program keeps as text. Anything else gives an empty one. */
export function readJsonRecord(text: unknown): Readonly<Record<string, unknown>> {
  try {
    const parsed: unknown = typeof text === 'string' && text !== '' ? JSON.parse(text) : undefined;
    return isRecord(parsed) ? parsed : {};
  } catch {
    return {};
  }
}
