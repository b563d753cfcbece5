import type { Sketch } from 'siegeworks/kit';

/** A longbowman in a kettle hat, at full draw. He is as wide as the man-at-arms, and so as easy to hit. */
export const ARCHER: Sketch = {
  outline: [
    // The plinth, the back leg, the jack and the quiver.
    'M-29 100 V92.5 L-27.5 91 H-26 Q-25 88.4 -21.8 86.8 Q-20.6 80 -17.8 75.6 Q-17.4 72 -15.8 69 L-20 67.4 L-17.6 60',
    'L-25.6 56.6 L-31 55.6 L-29.4 51.8 L-27.4 46.6 L-22.6 50 L-16.2 52 L-16.8 41.4',
    // The drawing arm, the hat and the face.
    'L-29 38.8 Q-33 37.8 -33 34.6 Q-33 31 -28.5 30.8 L-14.4 30.2 Q-12.4 29 -12.8 24.2 L-20.4 25.2 Q-23.4 24.8 -21.4 21.8 L-15 16.8',
    'C-14.4 5 2.4 5 3 16.8 L9.4 21.8 Q11.4 24.8 8.4 25.2 L1.2 24.2 L2.2 27.4 L0.9 28 Q0.6 30.6 2.4 31.2',
    // The bow arm, the bow and the arrow's head.
    'L20.2 31.6 C19.8 21 16 12.6 7.8 5.2 Q5.4 2.6 7 0.8 Q7.8 0 9 0 Q10.4 0 11.8 1.2 C21 9.6 25.2 19.6 25.8 31.2',
    'L26.6 28.6 L33 34.6 L26.6 40.6 L25.8 38 C25.2 49.6 21 59.6 12.2 68',
    // The front leg.
    'Q14.6 72 14.4 76 Q15.8 81 15.8 86 Q21.6 87 23.6 91 H27.5 L29 92.5 V100 Z',
  ].join(' '),
  holes: [
    // Inside the bow.
    'M6.4 38.8 L20.2 37.8 C19.8 47.4 16.6 55 10.2 62 Q9.2 62.8 8.6 61.4 L4.6 52 V40.8 Q4.6 39 6.4 38.8 Z',
    // Between the legs.
    'M-4.4 70 Q-2.6 67.8 -0.8 70 Q2 74.6 4.8 77.6 Q6 82.6 8.6 86.6 V89.6 Q8.6 91 7.2 91 H-12.6 Q-14 91 -14 89.6 V86.8 Q-10.4 82.4 -8.8 77.4 Q-6.2 74 -4.4 70 Z',
  ],
  lines: [
    // Hat and eye.
    'M-14.4 17.6 Q-6 15.2 2.4 17.6 M-12.4 23.4 Q-6 22.2 0.8 23.4 M-6 9 V15.4 M-2.8 25.6 H-1.2',
    // Arrow, drawing hand, sleeves, bracer and bow hand.
    'M-3.4 32.4 H1.4 M1.4 33.2 H19.4 M26.6 34.6 H30.6 M-28 34.6 L-15 34 M-3.4 32.4 Q-6 29.6 -9 31.2 L-13.4 31.4',
    'M10.6 34 V37.6 M16.6 34 V37.2 M20.8 32.2 H25 M20.8 37.2 H25 M21.6 33.8 H24.4 M21.6 35.6 H24.4',
    // Belt, quilting and hem.
    'M-15.4 53 Q-6 55 4 53 M-15.8 56 Q-6 58 5.2 56 M-12.6 57.6 L-14.6 66.6 M-7.4 58.2 L-8.2 66.4 M-2.4 58.2 L-1.6 66 M2.4 57.6 L5 66',
    'M-15.4 68.2 Q-2.6 65.4 11 67.6',
    // Quiver and fletchings.
    'M-22.8 50.8 L-25.2 55.8 M-24.2 51.6 L-27.4 49.2 M-25 53.6 L-29 53',
    // Boots.
    'M-19.2 80.6 L-11.6 81.6 M7 81.4 L14.6 80.6',
  ].join(' '),
  badge: { at: [-6, 43.6], radius: 8.6 },
};
