// `ballistics` in `siegeworks/kit`: a spring or a band throws a ball. Plain data in, plain data out.
export { bandForce, bandLawThrough, bandWork, type Pull } from './band.ts';
export { strikes, type Block } from './contact.ts';
export { LEAST_EFFICIENCY, MOST_FRICTION } from './fit-losses.ts';
export { MOST_DRAW_SCATTER } from './fit-shots.ts';
export { candidatesFor, gaugeOf, heightAt, type Candidate, type Gauge } from './gauge.ts';
export { designedPreload, withMeasured, type Measured } from './measured.ts';
export type { Scatter } from './scatter.ts';
export type { BandLaw, CannonGeometry, Drift, Launcher, LaunchSetup, PieceSize } from './setup.ts';
export { rangeOf, releaseOf, shoot, shotOf, type Setting } from './shot.ts';
export { GRAVITY, MILLI, toSI } from './si.ts';
export { boundary } from './solve.ts';
export { coilRate, loadAt, STABLE_SLENDERNESS, type Coil } from './spring.ts';
export { muzzleSpeedOf, pushOf, resistanceOf } from './stroke.ts';
