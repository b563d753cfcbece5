import { choosePen, isGuideName, type Pen } from '../lines/pens.ts';
import { hasFlag } from './entities.ts';
import { numberOf, numbersOf, textOf, type DxfRecord } from './records.ts';

const FROZEN_LAYER = 1;
const [BY_BLOCK, BY_LAYER] = [0, 256];
/** For a file that does not define the line types that it uses. */
const BROKEN_LINE_TYPE = /DASH|DOT|HIDDEN|CENT(?:ER|RE)|PHANTOM|DIVIDE|BORDER|ACAD_ISO/;
const INDEXED_COLOURS: Readonly<Record<number, number>> = { 1: 0xff0000, 10: 0xff0000, 5: 0x0000ff, 170: 0x0000ff };

/** How an entity is drawn. One in a block may take any of this from the block's insert. */
export interface Style {
  readonly layer: string;
  readonly lineType: string;
  readonly colour: number;
}

export const PLAIN_STYLE: Style = { layer: '0', lineType: 'CONTINUOUS', colour: 0 };

/** Names of layers, line types and blocks are the same in any case. */
export const nameOf = (record: DxfRecord): string => (textOf(record, 2) ?? '').toUpperCase();

const ownColour = (record: DxfRecord): number => numberOf(record, 420, INDEXED_COLOURS[numberOf(record, 62)] ?? 0);

/** A drawing's layers and line types. */
export class Styles {
  private readonly layers: ReadonlyMap<string, DxfRecord>;
  private readonly lineTypes: ReadonlyMap<string, DxfRecord>;

  constructor(tables: readonly DxfRecord[]) {
    const named = (type: string): Map<string, DxfRecord> =>
      new Map(tables.filter((record) => record.type === type).map((record) => [nameOf(record), record]));
    this.layers = named('LAYER');
    this.lineTypes = named('LTYPE');
  }

  resolve(record: DxfRecord, insert: Style): Style {
    const own = textOf(record, 8) ?? '0';
    const layer = own === '0' ? insert.layer : own;
    const entry = this.layers.get(layer.toUpperCase());
    const lineType = (textOf(record, 6) ?? 'BYLAYER').toUpperCase();
    const lineTypes: Record<string, string> = { BYBLOCK: insert.lineType, BYLAYER: (entry && textOf(entry, 6)) ?? '' };
    const colours: Record<number, number> = { [BY_BLOCK]: insert.colour, [BY_LAYER]: entry ? ownColour(entry) : 0 };
    return {
      layer,
      lineType: (lineTypes[lineType] ?? lineType).toUpperCase(),
      colour: numberOf(record, 420, colours[numberOf(record, 62, BY_LAYER)] ?? ownColour(record)),
    };
  }

  /** A layer that is switched off has a negative colour. */
  isHidden({ layer }: Style): boolean {
    const entry = this.layers.get(layer.toUpperCase());
    return (
      layer.toUpperCase() === 'DEFPOINTS' || (!!entry && (hasFlag(entry, FROZEN_LAYER) || numberOf(entry, 62) < 0))
    );
  }

  /** Dashed, or on a layer that is not plotted or is named for construction. */
  isGuide({ layer, lineType }: Style): boolean {
    const [entry, pattern] = [this.layers.get(layer.toUpperCase()), this.lineTypes.get(lineType)];
    const isBroken = pattern ? numbersOf(pattern, 49).some((dash) => dash < 0) : BROKEN_LINE_TYPE.test(lineType);
    return isBroken || isGuideName(layer) || (!!entry && numberOf(entry, 290, 1) === 0);
  }

  /** In CAD a colour tells layers apart, so red means nothing here. */
  pen({ layer, colour }: Style): Pen {
    const pen = choosePen(layer, [colour >> 16, (colour >> 8) & 255, colour & 255]);
    return pen === 'red' ? 'other' : pen;
  }
}
