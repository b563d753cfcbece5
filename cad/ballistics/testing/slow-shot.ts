import type { ShotInputs } from '../shot.ts';

const G = 9.80665;

/** Steps the plunger's equation of motion in time, with no use of the energy balance. */
export function slowMuzzleSpeed(inputs: ShotInputs): number {
  const { plungerMass, ballMass, springMass, efficiency, springRate, preload, draw, friction } = inputs;
  const weight = (plungerMass + ballMass + springMass / 2) * G * Math.sin((inputs.elevationDeg * Math.PI) / 180);
  const acceleration = (travel: number) =>
    (efficiency * springRate * (preload + draw - travel) - friction - weight) /
    (plungerMass + ballMass + springMass / 3);
  const dt = 2e-7;
  let [travel, speed] = [0, 0];
  while (travel < draw && acceleration(travel) > 0) {
    speed += acceleration(travel + (speed * dt) / 2) * dt;
    travel += speed * dt;
  }
  return speed;
}

/** The flight by the midpoint rule in tiny steps, as [time, x, y] up to the landing. */
export function slowPath(speed: number, elevationDeg: number, height: number, drag: number, dt = 2e-5) {
  const angle = (elevationDeg * Math.PI) / 180;
  let [time, x, y, vx, vy] = [0, 0, height, speed * Math.cos(angle), speed * Math.sin(angle)];
  const path: [time: number, x: number, y: number][] = [[time, x, y]];
  while (y >= 0) {
    const slowing = drag * Math.hypot(vx, vy);
    const [midX, midY] = [vx - (slowing * vx * dt) / 2, vy - ((slowing * vy + G) * dt) / 2];
    const midSlowing = drag * Math.hypot(midX, midY);
    const share = y + midY * dt < 0 ? -y / (midY * dt) : 1;
    path.push([time + share * dt, x + share * midX * dt, y + share * midY * dt]);
    [time, x, y] = [time + dt, x + midX * dt, y + midY * dt];
    [vx, vy] = [vx - midSlowing * midX * dt, vy - (midSlowing * midY + G) * dt];
  }
  return path;
}
