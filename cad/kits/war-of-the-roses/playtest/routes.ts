import { EMPTY, isSoldierOf, PRINCESS, SOLDIER, WALL, type Cells, type Grid, type Side } from './board.ts';

/** What lies between one soldier and his princess. */
export interface Route {
  readonly from: number;
  readonly steps: number;
  /** Walls to shoot down and enemies to beat on the way. */
  readonly walls: number;
  readonly fights: number;
  readonly cost: number;
}

export interface RouteFinder {
  /** The best route of each soldier of a side, the cheapest first. */
  find(cells: Cells, side: Side): Route[];
  /** The cells of a route from the latest `find`, from the soldier to the one beside the princess. */
  pathOf(route: Route): number[];
}

/** In steps. A wall takes a turn's shot, and a turn has seven steps on average. */
const WALL_COST = 8;
const FIGHT_COST = 4;

// One integer holds a route's cost, walls and fights, so that adding and comparing routes is one operation each.
const [PER_STEP, PER_WALL, PER_FIGHT] = [1 << 16, (WALL_COST << 16) + (1 << 8), (FIGHT_COST << 16) + 1];
const UNREACHED = 0x7fffffff;

/** What stands in one side's way, and the best route from every cell. Its own soldiers are in nobody's way. */
interface Chart {
  readonly obstacles: Cells;
  readonly best: Int32Array;
  readonly onward: Int32Array;
  princess: number;
}

/** Keeps its working arrays, because a player that looks ahead asks hundreds of times in a turn. */
export function routeFinder(grid: Grid): RouteFinder {
  const { size } = grid;
  const work = { toll: new Int32Array(size), isQueued: new Uint8Array(size), queue: new Int32Array(size) };
  const charts = [0, 1].map((): Chart => ({
    obstacles: new Uint8Array(size),
    best: new Int32Array(size),
    onward: new Int32Array(size),
    princess: 0,
  }));
  const steps = Int32Array.from(grid.steps);
  let latest = charts[0]!;

  function noteTolls(chart: Chart, side: Side): void {
    const { obstacles } = chart;
    const { toll } = work;
    toll.fill(0);
    for (let cell = 0; cell < size; cell++) {
      const piece = obstacles[cell]!;
      if (piece === EMPTY) continue;
      if (piece === WALL) toll[cell]! += PER_WALL;
      else if (piece >= SOLDIER) for (let way = 0; way < 4; way++) toll[cell + steps[way]!]! += PER_FIGHT;
      else toll[cell] = -(1 << 30);
      if (piece === PRINCESS + side) chart.princess = cell;
    }
  }

  function spread({ obstacles, best, onward, princess }: Chart, ways: Int32Array): void {
    const { toll, isQueued, queue } = work;
    const end = queue.length;
    best.fill(UNREACHED);
    best[princess] = -PER_STEP;
    queue[0] = princess;
    for (let head = 0, tail = 1; head !== tail; head = head + 1 === end ? 0 : head + 1) {
      const cell = queue[head]!;
      isQueued[cell] = 0;
      // A route through an enemy's square passes beside him twice, and fights him once.
      const reached = best[cell]! + PER_STEP - (obstacles[cell]! >= SOLDIER ? PER_FIGHT : 0);
      for (let way = 0; way < 4; way++) {
        const next = cell + ways[way]!;
        const cost = reached + toll[next]!;
        if (cost >= best[next]! || toll[next]! < 0) continue;
        best[next] = cost;
        onward[next] = cell;
        if (isQueued[next] === 1) continue;
        isQueued[next] = 1;
        queue[tail] = next;
        tail = tail + 1 === end ? 0 : tail + 1;
      }
    }
  }

  return {
    find(cells, side) {
      const { obstacles, best } = (latest = charts[side]!);
      const soldiers: number[] = [];
      let changes = 0;
      for (let cell = 0; cell < cells.length; cell++) {
        let piece = cells[cell]!;
        if (isSoldierOf(piece, side)) {
          soldiers.push(cell);
          piece = EMPTY;
        }
        changes |= obstacles[cell]! ^ piece;
        obstacles[cell] = piece;
      }
      if (changes !== 0) {
        noteTolls(latest, side);
        spread(latest, steps);
      }
      const routes: Route[] = [];
      for (const from of soldiers) {
        const packed = best[from]!;
        if (packed === UNREACHED) continue;
        const cost = packed >> 16;
        const walls = (packed >> 8) & 255;
        const fights = packed & 255;
        let at = routes.length;
        for (; at > 0 && routes[at - 1]!.cost > cost; at--) routes[at] = routes[at - 1]!;
        routes[at] = { from, steps: cost - WALL_COST * walls - FIGHT_COST * fights, walls, fights, cost };
      }
      return routes;
    },
    pathOf({ from }) {
      const { onward, princess } = latest;
      const path: number[] = [];
      for (let cell = from; cell !== princess; cell = onward[cell]!) path.push(cell);
      return path;
    },
  };
}
