/** Seconds for one sheet, over all its passes. */
export interface SheetTime {
  readonly cut: number;
  readonly score: number;
  readonly engrave: number;
  readonly travel: number;
  readonly total: number;
}

export interface LaserTime {
  /** In the order of the layout's sheets. */
  readonly sheets: readonly SheetTime[];
  readonly total: number;
  /** For the sheets that are still to cut. */
  readonly left: number;
  /** Whether the laser has to be booked. If not, there are no bookings. */
  readonly isBooked: boolean;
  /** The length of one booking and the time to change a sheet, in seconds. */
  readonly booking: number;
  readonly changeover: number;
  /** The indices of the sheets to cut in each booking. */
  readonly bookings: readonly (readonly number[])[];
  /** The indices of sheets that alone outlast a booking. */
  readonly tooLong: readonly number[];
}
