import { clearance, polar, type Get, type Given, type Material, type Point } from 'siegeworks/kit';
import { boardRadius } from '../board.ts';
import type { Joinery } from '../joints.ts';
import { jointParams, lighthouseParams, tileParams, torchParams, weatherParams } from '../params.ts';
import { aimBeam, type Beam, type Lamp } from './beam.ts';
import { chooseDrive, MODULE } from './motor/drive.ts';
import { BUTTON, planHouse, type House } from './motor/house.ts';
import { motorParams } from './motor/params.ts';

/** The name of the head's motion. */
export const LAMP = 'Lamp';
/** Shown shining to the right, where the beam lies square on three outer tiles. */
export const HEAD_HEADING = 30;
/** The most that the bearings are eased. More would let the gears out of mesh. */
const BEARING_ALLOWANCE = 0.1;
/** The height of the lantern's dome, for its half-width: with its finial, or flat for the button. */
const DOME = { hand: 1.3, motor: 0.8 };

/** Lets the torch drop through its collars. */
const TORCH_PLAY = 0.6;
/** The ledge that the torch's rim rests on. */
const SEAT_LIP = 1.2;
/** Between the turntable and the upper bearing. The head leans on the spindle across this span. */
export const BEARING_SPAN = 26;
/** Between whatever turns and whatever does not. */
const RUNNING_GAP = 2;
/** A tab that ends in a face which must lie flat stops this far short of it. */
export const TAB_RECESS = 0.2;
export const CHEEK_TAB = 14;

export interface Tower {
  /** From the base to the underside of the gallery. */
  readonly height: number;
  readonly ribs: number;
  /** Half-widths: of the buttresses, of the shaft at its foot and of the shaft at its top. */
  readonly reach: number;
  readonly foot: number;
  readonly top: number;
  /** Of the flare that carries the gallery. */
  readonly corbel: number;
  readonly galleryRadius: number;
  readonly spindleWidth: number;
  readonly spindleHeight: number;
}

/** Heights are from the underside of the turntable. */
export interface Head {
  /** Of that underside, from the table. */
  readonly base: number;
  readonly eave: number;
  /** Of the top of the plate that holds any button. */
  readonly roofHeight: number;
  readonly height: number;
  readonly lanternHalfWidth: number;
  readonly turntableRadius: number;
  readonly bearingRadius: number;
  /** Of the upper bearing's underside. */
  readonly bearingHeight: number;
  /** Half the clear width between the cheeks, and between the hood's panels. */
  readonly half: number;
  readonly led: Point;
  readonly collarRadius: number;
  readonly seatRadius: number;
  readonly hood: number;
  /** How far each plate's lower face lies beyond the LED, along the torch's axis. */
  readonly stations: { readonly mask: number; readonly seat: number; readonly collars: readonly [number, number] };
}

/** Every size that the lighthouse's parts share. */
export interface Plan extends Joinery {
  readonly sheet: Material;
  readonly baseSheet: Material;
  readonly tileSize: number;
  /** The least material left round a slot or hole. */
  readonly web: number;
  /** Of the gallery's top, from the table. */
  readonly galleryHeight: number;
  readonly reach: number;
  readonly torch: Given<typeof torchParams>;
  readonly tower: Tower;
  readonly head: Head;
  /** Present where a motor turns the head. */
  readonly house: House | undefined;
  readonly lamp: Lamp;
  readonly beam: Beam;
}

/** The lighthouse with a head of a trial width, aimed from a trial offset; and the two figures that this asks for. */
function draft(get: Get, leastHalf: number, offset: number): { plan: Plan; half: number; offset: number } {
  const { material: sheet, hood, height, overshoot, ribs, drive } = get(lighthouseParams);
  const { material: baseSheet, size: tileSize } = get(tileParams);
  const [fits, allowance, torch] = [get.fits(), get(jointParams.allowance), { ...get(torchParams) }];
  const { thickness } = sheet;
  const web = Math.max(3.5, thickness) + fits.relief;

  const spindleWidth = thickness + 2 * Math.max(6.5, thickness);
  const bearingRadius =
    (Math.hypot(spindleWidth, thickness) + clearance('slip', fits, [sheet]) + Math.min(allowance, BEARING_ALLOWANCE)) /
    2;
  const bearingHeight = thickness + BEARING_SPAN;
  const spindleTop = bearingHeight + thickness + 2;
  const collarRadius = (torch.diameter + TORCH_PLAY + fits.paint) / 2;
  const top = Math.max(0.27 * tileSize, spindleWidth / 2 + 5);
  const house =
    drive === 'motor'
      ? planHouse(chooseDrive({ ...get(motorParams) }, 60 * get(weatherParams.lampTurn), top + 8), thickness, web)
      : undefined;
  // Under a motor, a washer lifts the turntable clear of the gears.
  const washer = house ? thickness : 0;
  const half = Math.max(leastHalf, collarRadius + web, bearingRadius + web, house?.half ?? 0);
  const turntableRadius = Math.hypot(CHEEK_TAB / 2, half + thickness) + web;
  const platform = Math.max(turntableRadius + 3, top + 8);
  const galleryRadius = house ? MODULE * (house.wheel / 2 + 1) : platform;

  const firstCollar = torch.ledDepth - web;
  const stations: Head['stations'] = {
    seat: torch.ledDepth + thickness,
    mask: torch.ledDepth + 2 * thickness + hood,
    collars: [firstCollar, Math.min(torch.ledDepth - 0.55 * torch.length, firstCollar - thickness - web)],
  };
  const ledHeight = thickness + 8;
  const housing = half + thickness + web;
  const lanternHalfWidth = platform - 5;
  const rise = Math.max(BUTTON.rise, web);
  const aboveEave = DOME[drive] * lanternHalfWidth + (house ? rise - web : 0);
  const headHeight = Math.max(
    ledHeight + Math.hypot(torch.length - torch.ledDepth, torch.diameter / 2),
    ledHeight + Math.hypot(thickness + web - stations.collars[1], housing),
    spindleTop + 12 + 1.5 * lanternHalfWidth,
    house ? Math.max(house.height + 12 + aboveEave, spindleTop + 3 + BUTTON.hang + rise) : 0,
  );
  const base = height - headHeight;
  const galleryHeight = base - washer;
  const lamp = { offset, height: base + ledHeight - baseSheet.thickness };
  const reach = boardRadius(tileSize) + overshoot;
  // The sea comes nearest to the tower at x = one tile, at both edges of the beam.
  const beam = aimBeam(lamp, tileSize, reach, stations.mask);

  const [cos, sin] = polar(1, beam.tiltDeg);
  const offsetToClear = (x: number, z: number, width = housing): number =>
    x + RUNNING_GAP + (width + (z - ledHeight) * sin) / cos;
  return {
    half: Math.max(half, ...beam.aperture.flat().map((coordinate) => Math.abs(coordinate) + web / 2)),
    offset: Math.max(
      offset,
      offsetToClear(Math.max(platform, galleryRadius), thickness),
      offsetToClear(bearingRadius + web, spindleTop),
      // The torch goes in past the roof.
      house ? offsetToClear(house.motor.button / 2 + web, headHeight, torch.diameter / 2) : 0,
    ),
    plan: {
      sheet,
      baseSheet,
      fits,
      allowance,
      house,
      tileSize,
      web,
      galleryHeight,
      reach,
      torch,
      lamp,
      beam,
      tower: {
        height: galleryHeight - thickness - baseSheet.thickness,
        ribs,
        reach: 1.3 * tileSize,
        foot: Math.max(0.48 * tileSize, top + 4),
        top,
        corbel: (house ? top + 8 : platform) - 2,
        galleryRadius,
        spindleWidth,
        spindleHeight: thickness + washer + spindleTop,
      },
      head: {
        base,
        height: headHeight,
        eave: headHeight - aboveEave,
        roofHeight: headHeight - rise,
        lanternHalfWidth,
        turntableRadius,
        bearingRadius,
        bearingHeight,
        half,
        led: [offset, ledHeight],
        collarRadius,
        seatRadius: torch.diameter / 2 - SEAT_LIP,
        hood,
        stations,
      },
    },
  };
}

/**
 * The head's width moves the lamp, which changes the aperture, which sets the head's width. Both figures only grow,
 * in whole half millimetres, so they settle in a few rounds; or never, if the lamp hangs far too low for the board.
 */
export function planLighthouse(get: Get): Plan | undefined {
  const roundUp = (mm: number): number => Math.ceil(2 * mm) / 2;
  let [half, offset] = [0, 0];
  for (let round = 0; round < 12; round++) {
    const next = draft(get, half, offset);
    if (next.plan.tower.height < 2 * next.plan.head.stations.mask || next.offset > next.plan.reach / 2) break;
    if (next.half <= half && next.offset <= offset) return next.plan;
    [half, offset] = [roundUp(next.half), roundUp(next.offset)];
  }
  return undefined;
}
