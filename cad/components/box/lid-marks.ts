import { turnAndMove } from '../../base/geometry/transform.ts';
import type { Size } from '../../base/geometry/types.ts';
import type { Values } from '../../base/params/types.ts';
import { pictureMarks } from '../../model/artwork/marks.ts';
import { mapMark } from '../../model/design/build.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { Mark } from '../../model/design/part.ts';
import { fontOf } from '../../model/lettering/own-font.ts';
import { letteringMark } from '../../model/lettering/letter.ts';
import { letterBlock } from '../../model/lettering/block.ts';
import { letteringFindings } from '../../model/lettering/findings.ts';
import type { BoxParams } from './params.ts';

/** Engraving is slow, so even a large lid keeps to these, in mm. */
const TALLEST_LETTER = 16;
const TALLEST_PICTURE = 100;

/** The picture over the title, together centred on the origin. */
export function lidMarks(values: Values, params: BoxParams, lid: Size): { marks: Mark[]; findings: Finding[] } {
  const [text, picture] = [values.get(params.title).trim(), values.get(params.picture)];
  const width = 0.8 * lid.width;
  const titleRoom = text === '' ? 0 : Math.min(3 * TALLEST_LETTER, (picture ? 0.25 : 0.5) * lid.height);
  const pictureRoom = picture ? Math.min(TALLEST_PICTURE, 0.75 * lid.height - titleRoom) : 0;
  const title = text === '' ? [] : [letterBlock(text, { width, height: titleRoom }, TALLEST_LETTER, fontOf(values))];
  const gap = picture && text !== '' ? 0.04 * lid.height : 0;
  const raise = (marks: readonly Mark[], y: number): Mark[] => marks.map((mark) => mapMark(mark, turnAndMove(0, 0, y)));
  return {
    marks: [
      ...raise(picture ? pictureMarks(picture, { width, height: pictureRoom }) : [], (titleRoom + gap) / 2),
      ...raise(title.map(letteringMark), -(pictureRoom + gap) / 2),
    ],
    findings: letteringFindings(title, { subject: 'The title on the lid', parameter: params.title.key }),
  };
}
