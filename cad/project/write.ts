import type { Value } from '../base/params/types.ts';
import { isRule } from '../base/params/values.ts';
import { tidy } from '../base/units/units.ts';
import type { Build } from '../shop/record/types.ts';
import { basisOf, FORMAT_NAME, FORMAT_VERSION } from './format.ts';
import { kitOf } from './kit.ts';
import { paramsOf, projectValues } from './params.ts';
import type { Project } from './project.ts';

/** In a fixed order, so that the bytes do not depend on who built the objects. Offcuts are worked out again on opening. */
const LAYOUT_KEYS =
  'material fingerprint purchases sheets width height price owned purchase placements part rotationDeg x y mirrored inHole outline'.split(
    ' ',
  );

const BUILD_KEYS = [
  ...'number cut spoilt plan stock sawnWith leftover'.split(' '),
  ...LAYOUT_KEYS,
  ...'whole minX minY maxX maxY sharingCuts grain edition trayPlan trayPlaces drawing'.split(' '),
];

/** One line to an entry, so that the file can be read, edited and compared. */
function block(open: string, lines: readonly string[], close: string, indent = '  '): string {
  return lines.length === 0
    ? open + close
    : `${open}\n${lines.map((line) => `${indent}  ${line}`).join(',\n')}\n${indent}${close}`;
}

function entries(record: Readonly<Record<string, Value>>): string {
  return block(
    '{',
    Object.entries(record).map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`),
    '}',
  );
}

function buildBlock({ steps, sheets }: Build): string {
  const lines = sheets.map((sheet) => JSON.stringify(sheet, BUILD_KEYS));
  return block('{', [`"steps": ${JSON.stringify(steps)}`, `"sheets": ${block('[', lines, ']', '    ')}`], '}');
}

/**
 * The file holds every value. One that follows others is `null` under `values`, and what it came to is kept under
 * `automatic`, so that a later version with another rule still opens the same design.
 */
export function writeProject(project: Project): Uint8Array {
  const current = projectValues(project);
  const values: Record<string, Value> = {};
  const automatic: Record<string, Value> = {};
  for (const param of paramsOf(project)) {
    const value = current.get(param);
    const follows = isRule(param.default) && !current.isSet(param);
    values[param.key] = follows ? null : value;
    if (follows) automatic[param.key] = typeof value === 'number' ? tidy(value) : value;
  }
  const members = [
    `"format": "${FORMAT_NAME}"`,
    `"version": ${FORMAT_VERSION}`,
    `"kit": ${JSON.stringify(project.kit)}`,
    `"migrations": ${JSON.stringify(Object.keys(kitOf(project).migrations ?? {}))}`,
    `"units": "${project.units}"`,
    `"values": ${entries(values)}`,
    `"automatic": ${entries(automatic)}`,
    `"automaticBasis": "${basisOf(values)}"`,
    `"layouts": ${block(
      '[',
      project.layouts.map((layout) => JSON.stringify(layout, LAYOUT_KEYS)),
      ']',
    )}`,
    ...(project.orders?.length
      ? [
          `"orders": ${block(
            '[',
            project.orders.map(({ name, line, note, values: own }) =>
              JSON.stringify({ name, line, note, values: own }),
            ),
            ']',
          )}`,
        ]
      : []),
    ...(project.build ? [`"build": ${buildBlock(project.build)}`] : []),
  ];
  return new TextEncoder().encode(`${block('{', members, '}', '')}\n`);
}
