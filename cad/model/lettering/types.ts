import type { Polyline, Region } from '../../base/geometry/types.ts';
import type { FontFile } from '../../base/params/types.ts';

export interface TextStyle {
  /** Of a capital, in mm. The baseline is y = 0. */
  readonly height: number;
  /** Wider text is shrunk to this, keeping its proportions. */
  readonly maxWidth?: number;
  /** Which part of the text lies at x = 0: its centre by default. */
  readonly align?: 'left' | 'centre' | 'right';
  /** The user's font, in place of the built-in one. Single-stroke text has its own. */
  readonly font?: FontFile | undefined;
}

export interface SetText {
  readonly width: number;
  /** The capital height that it came to. */
  readonly height: number;
  /** Each character that could not be drawn, once. They are left out. */
  readonly missing: string[];
  /** Each character that the user's font lacks, and that was set in the built-in one. */
  readonly borrowed?: readonly string[];
}

/** One line of text, with a capital one unit tall and the baseline on y = 0. */
export interface ShapedLine {
  /** No two overlap. */
  readonly regions: readonly Region[];
  /** A single-line font gives these, and no regions. */
  readonly lines: readonly Polyline[];
  /** Where the next word would start. */
  readonly advance: number;
  /** Characters that neither this font nor the built-in one has. */
  readonly missing: readonly string[];
  /** Characters that this font lacks, and that were taken from the built-in one. */
  readonly borrowed: readonly string[];
}
