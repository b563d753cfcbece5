import { step, SUPPLY, type Rules } from 'siegeworks/kit';

export const STEPS = [
  step(
    'Raise the tower',
    'Rib 1 has rocks at its foot and no notch in its bottom edge. Press its tabs into the base. Slide rib 2 down into it at right angles, until its tabs enter the base too. Add the other ribs in order, wide end down, each at right angles to the one before. The top of the tower ends in a cross-shaped post. Press the gallery, which is the round platform, down over that post.',
    { id: 'tower' },
  ),
  step(
    'Build the head',
    'The head is the part that turns and holds the torch. Its two large sides are the cheeks. Lay one on the table, scored side down, and find the drawing “Slots of the head”, which names each slot. Starting at the low end of the sloping row of slots, stand these in it: the mask, the two hood panels, the seat and the two collars. The seat is like a collar, but has a smaller hole. Turn the mask so that the wide end of its opening points away from the lantern’s windows. Stand the upper bearing in the level slot. Press the other cheek on top, scored side up. Then glue both cheeks into the turntable, since those two joints carry the torch.',
    { id: 'head', supplies: [SUPPLY.glue] },
  ),
  step(
    'Fit the lamp',
    'Rub candle wax on the post and the gallery, and lower the head over the post. Set the torch to its widest beam and drop it through the collars, lens first. If it is loose, wind tape round it until it sits straight. To turn the head, hold the foot of the tower with one hand and twist the knob on the roof with the other.',
    { id: 'lamp', buildsOn: ['tower', 'head'], supplies: [SUPPLY.wax, SUPPLY.tape] },
  ),
  step(
    'Rig the boats',
    'If you want to paint the sails and the divers, do it now. You need not, as each player’s pieces have their own emblem. Lay each deck on a hull, scored side up, and press a sail’s peg through both.',
    { id: 'boats', supplies: [SUPPLY.paint] },
  ),
  step(
    'Put the crews aboard',
    'Each boat takes the three divers whose emblem matches its sail. Stand them in the slots of the deck. They should lift out easily.',
    { id: 'crew', buildsOn: ['boats'] },
  ),
  step(
    'Lay out the sea',
    'Lay the six rock tiles in a ring. Stand the lighthouse in the middle, so that its four wide feet rest on them. Wipe any smoke marks off the sea tiles, or players will learn to tell them apart. Shuffle them with the waves upward, and lay a ring of 12 round the rocks, then a ring of 18.',
    { id: 'board', buildsOn: ['lamp'] },
  ),
  step(
    'Cards and Weatherbox',
    'Print treasure-cards.pdf at 100% on card that you cannot see through, and cut the cards out at the marks. Send weatherbox.html to a phone, open it in a browser and turn the screen’s brightness down.',
    { id: 'paper', supplies: [SUPPLY.card] },
  ),
];

export const RULES: Rules = [
  {
    heading: 'Setting out',
    points: [
      'Ring the lighthouse with the six rock tiles, then with the shuffled sea tiles, waves up. Shuffle the treasure cards.',
      'Agree how fast the lamp will turn, if at all. The Weatherbox starts sunny, and the room lights are on.',
      'One after another, put your boat and its three divers at the rim, between two tiles that no other boat touches.',
    ],
  },
  {
    heading: 'Your turn',
    points: [
      'Drift. In a storm, a boat that is on the board is carried one tile the way that the arrow points.',
      'Sail. You must move one tile. You may not go the way that the arrow points, onto the Kraken, or into the ring of rocks round the lighthouse.',
      'Dive, if you wish. Leave a diver on your tile if it is unexplored, always keeping one aboard. If your diver is already down there, you may haul him in instead: flip the tile, and take as many cards as its back shows.',
      'If you turn up the Kraken, take one damage and flee to a neighbouring tile.',
      'Press the Weatherbox.',
    ],
  },
  {
    heading: 'Damage',
    points: [
      'Whether you drift or sail, take a damage counter when you enter rocks, a tile with another boat, or a tile beside the Kraken.',
      'The third counter sinks you. Your treasure and your damage are both gone, and next turn you may start again from the rim.',
      'Sail off the board to be rid of your damage.',
    ],
  },
  {
    heading: 'In the dark',
    points: [
      'When it clouds over, the room lights go off and the lamp starts to turn. When the sun returns, the lights go on and the lamp stops.',
      'While it is dark, you may play only as long as the beam is on your boat, so several of you may be playing at once.',
    ],
  },
  {
    heading: 'Winning',
    points: ['The game ends as the last treasure card is drawn. Whoever holds the greatest value wins.'],
  },
];
