import {
  boardRoom,
  cached,
  combine,
  defineKit,
  error,
  failed,
  limits,
  looksAlike,
  mm,
  note,
  phrase,
  readRows,
  readRules,
  rulesText,
  sum,
  type Get,
  type KitOutput,
  type PieceFace,
  type Row,
  type Rules,
} from 'siegeworks/kit';
import { faceKey, slug, type Order, type Output, type Owner } from './batch.ts';
import { makeBoards, planBoard } from './boards.ts';
import { faceAt, readKind, type Column, type Kind } from './kinds.ts';
import { papers } from './papers.ts';
import { game, players, playerSheets } from './params.ts';
import { makePieces } from './pieces.ts';
import { findSample, SAMPLES } from './samples.ts';
import { setOut } from './set-out.ts';

/** Parts whose names begin with these are taken for the box, for workshop aids, or for the printed cards. */
const RESERVED = /^(?=\d|(?:box|jig|cards)\b)/;

function listOwners({ eachPlayer, sheet, shape }: Kind, get: Get): Owner[] {
  if (!eachPlayer) return [{ sheet: sheet ?? get(game.material), hasEmblem: false }];
  const sheets = playerSheets.slice(0, get(players.count)).map((param) => sheet ?? get(param));
  return sheets.map((own, player) => ({
    player,
    sheet: own,
    hasEmblem: sheets.length > 1 && (shape === 'card' || sheets.filter((other) => looksAlike(other, own)).length > 1),
  }));
}

/**
 * Rows of one shape and size that share a face are meant to look alike from that side. Each is given the others' faces,
 * so that all come out at the same size.
 */
function findLookAlikes(kinds: readonly Kind[], side: 'front' | 'back'): Map<Kind, PieceFace[]> {
  interface Family {
    readonly kinds: Kind[];
    readonly faces: Map<string, PieceFace>;
  }
  const families = new Map<string, Family>();
  const own = new Map<Kind, Family>();
  for (const kind of kinds.filter(({ shape }) => !['die', 'board', 'cutout'].includes(shape))) {
    const lists = kind[side];
    const faces = Array.from(
      { length: Math.min(kind.count, Math.max(lists.pictures.length, 1) * Math.max(lists.texts.length, 1)) },
      (_, turn) => faceAt(lists, turn),
    );
    const keyed = new Map(
      faces
        .filter(({ picture, text }) => picture ?? text)
        .map((face) => [`${kind.shape} ${kind.size.join()} ${faceKey(face)}`, face]),
    );
    const joined = [...new Set([...keyed.keys()].flatMap((key) => families.get(key) ?? []))];
    const family = {
      kinds: [...joined.flatMap((one) => one.kinds), kind],
      faces: new Map([...joined.flatMap((one) => [...one.faces]), ...keyed]),
    };
    for (const key of family.faces.keys()) families.set(key, family);
    for (const member of family.kinds) own.set(member, family);
  }
  return new Map([...own].map(([kind, family]) => [kind, family.kinds.length > 1 ? [...family.faces.values()] : []]));
}

function refuseTooMany(kinds: readonly Kind[], sets: number): KitOutput {
  const parts = ({ shape, count, eachPlayer }: Kind): number =>
    count * (eachPlayer ? sets : 1) * (shape === 'die' ? 6 : shape === 'standee' ? 2 : 1);
  const total = sum(kinds, (kind) => parts(kind));
  if (total <= limits.pieces) return [];
  const most = kinds.reduce((a, b) => (parts(b) > parts(a) ? b : a));
  return error(
    `The game would have ${total} pieces, over the limit of ${limits.pieces}.`,
    'Lower the counts.',
    most.at.count,
  );
}

function offerSize({ tooSmall }: Output, row: Row<Column>): KitOutput {
  if (!tooSmall) return [];
  const { message, needs } = tooSmall;
  return error(message, phrase`Make it ${mm(...needs)} or more.`, row.at('size', `${needs.join(' x ')} mm`));
}

const usualRules = (get: Get): Rules => readRules(findSample(get(game.table))?.rules ?? '');

const readTable = cached((get: Get) => readRows(get(game.table), (row) => [readKind(row, get), row] as const));

function build(get: Get): KitOutput {
  const { items: read, findings } = readTable(get);
  const sources = new Map(read);
  const items = [...sources.keys()];
  const kinds = items.filter(({ count }) => count > 0);
  const tooMany = refuseTooMany(kinds, get(players.count));
  if (failed(tooMany)) return [tooMany, { findings }];
  const [fronts, backs] = [findLookAlikes(kinds, 'front'), findLookAlikes(kinds, 'back')];
  const hasBacks = kinds.some(({ shape, back }) => shape !== 'card' && back.pictures.length + back.texts.length > 0);

  const make = (kind: Kind, stem: string): Output => {
    const alike = { front: fronts.get(kind) ?? [], back: backs.get(kind) ?? [] };
    const order: Order = { kind, stem, alike, owners: listOwners(kind, get), fits: get.fits() };
    if (kind.shape !== 'board') return makePieces(order);
    const plan = planBoard(kind, items, get(players.count));
    if ('findings' in plan) return { made: [], findings: plan };
    return makeBoards(
      order,
      plan,
      order.owners.map(({ sheet }) => boardRoom(get, sheet, get(game.material), hasBacks)),
    );
  };
  const [names, repeats] = [new Set<string>(), new Map<string, number>()];
  const rows = kinds.map((kind) => {
    const stem = slug(kind.name).replace(RESERVED, 'piece-') || 'piece';
    // Two rows may have one name, or names that run into each other, as "Tile 2" does into a list of tiles.
    for (let again = repeats.get(stem) ?? 1; ; again++) {
      const output = make(kind, again === 1 ? stem : `${stem}-${again}`);
      const own = output.made.flatMap(({ batch, one }) => [batch.name, ...(one?.parts.map(({ name }) => name) ?? [])]);
      if (own.some((name) => names.has(name))) continue;
      for (const name of own) names.add(name);
      repeats.set(stem, again + 1);
      return { kind, ...output };
    }
  });
  // Each player's set would say the same.
  const said = combine(
    { findings },
    rows.map((row) => [row.kind.doubts, row.findings, offerSize(row, sources.get(row.kind)!)]),
  ).findings;
  return [
    { findings: [...new Map(said.map((found) => [found.message, found])).values()] },
    kinds.length === 0 &&
      !failed({ findings }) &&
      error('The table has no pieces.', 'Give a row a name, a shape and a size.', game.table),
    usualRules(get).length + readRules(get(rulesText)).length === 0 &&
      note(
        'The game has no rules yet, so it gets no leaflet.',
        'Write them under Notes, or set rules.text.',
        rulesText,
      ),
    setOut(rows),
    papers(rows),
  ];
}

export const ownGame = defineKit({
  id: 'own-game',
  name: 'Your own game',
  summary:
    'Tiles, tokens, dice, cards and boards from a table of pieces, with a box and a version on paper to try first.',
  params: { game, players, playerSheets },
  defaults: { 'box.style': 'sliding' },
  presets: Object.fromEntries(
    SAMPLES.map(({ id, title, summary, table, players: count }) => [
      id,
      { label: title, description: summary, values: { 'game.table': table, 'players.count': count } },
    ]),
  ),
  making: { playerSheets: playerSheets.map(({ key }) => key) },
  cover: (_, { get }) => ({
    name: get(game.title).trim() || 'My game',
    summary: findSample(get(game.table))?.summary ?? '',
  }),
  rules: (_, { get }) => usualRules(get),
  editableRules: true,
  build: (_, { get }) => build(get),
});
