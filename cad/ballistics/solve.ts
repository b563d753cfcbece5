export type Span = readonly [from: number, to: number];

/** The last value from `inside` towards `outside` for which `holds` is true, by bisection. */
export function boundary(holds: (value: number) => boolean, inside: number, outside: number, rounds = 40): number {
  let [yes, no] = [inside, outside];
  for (let round = 0; round < rounds; round++) {
    const middle = (yes + no) / 2;
    if (holds(middle)) yes = middle;
    else no = middle;
  }
  return yes;
}

/** Where a function with one peak is greatest, by ternary search. A tie goes to the lower end. */
export function peak(height: (value: number) => number, from: number, to: number): number {
  let [low, high] = [from, to];
  for (let round = 0; round < 36; round++) {
    const third = (high - low) / 3;
    if (height(low + third) < height(high - third)) low += third;
    else high -= third;
  }
  return (low + high) / 2;
}
