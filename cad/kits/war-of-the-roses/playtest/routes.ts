import {
  isSoldierOf,
  OFF_BOARD,
  otherSide,
  PRINCESS,
  SOLDIER,
  WALL,
  type Cells,
  type Grid,
  type Side,
} from './board.ts';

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

/** Keeps its working arrays, because a player that looks ahead asks hundreds of times in a turn. */
export function routeFinder({ size, steps }: Grid): RouteFinder {
  const best = new Int32Array(size);
  const onward = new Int32Array(size);
  const toll = new Int32Array(size);
  const isQueued = new Uint8Array(size);
  const queue = new Int32Array(size);
  let princess = 0;

  function spread(cells: Cells, enemy: Side): void {
    best.fill(UNREACHED);
    best[princess] = -PER_STEP;
    queue[0] = princess;
    for (let head = 0, tail = 1; head !== tail; head = head + 1 === size ? 0 : head + 1) {
      const cell = queue[head]!;
      isQueued[cell] = 0;
      // A route through an enemy's square passes beside him twice, and fights him once.
      const reached = best[cell]! + PER_STEP - (isSoldierOf(cells[cell], enemy) ? PER_FIGHT : 0);
      for (let way = 0; way < 4; way++) {
        const next = cell + steps[way]!;
        if (toll[next]! < 0 || reached + toll[next]! >= best[next]!) continue;
        best[next] = reached + toll[next]!;
        onward[next] = cell;
        if (isQueued[next] === 1) continue;
        isQueued[next] = 1;
        queue[tail] = next;
        tail = tail + 1 === size ? 0 : tail + 1;
      }
    }
  }

  return {
    find(cells, side) {
      const enemy = otherSide(side);
      const soldiers: number[] = [];
      toll.fill(0);
      for (let cell = 0; cell < size; cell++) {
        const piece = cells[cell]!;
        if (piece === WALL) toll[cell]! += PER_WALL;
        else if (piece >= SOLDIER) {
          if ((piece & 1) === enemy) for (const step of steps) toll[cell + step]! += PER_FIGHT;
          else soldiers.push(cell);
        } else if (piece === OFF_BOARD || piece >= PRINCESS) {
          toll[cell] = -(1 << 30);
          if (piece === PRINCESS + side) princess = cell;
        }
      }
      spread(cells, enemy);
      const routes: Route[] = [];
      for (const from of soldiers) {
        if (best[from] === UNREACHED) continue;
        const [cost, walls, fights] = [best[from]! >> 16, (best[from]! >> 8) & 255, best[from]! & 255];
        let at = routes.length;
        for (; at > 0 && routes[at - 1]!.cost > cost; at--) routes[at] = routes[at - 1]!;
        routes[at] = { from, steps: cost - WALL_COST * walls - FIGHT_COST * fights, walls, fights, cost };
      }
      return routes;
    },
    pathOf({ from }) {
      const path: number[] = [];
      for (let cell = from; cell !== princess; cell = onward[cell]!) path.push(cell);
      return path;
    },
  };
}
