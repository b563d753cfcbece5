import { step, SUPPLY, type Rules } from 'siegeworks/kit';

export const STEPS = [
  step(
    'Rig the boats',
    'If you want to paint the sails and the divers, do it now. You need not, as each player’s pieces have their own emblem. Lay each deck on a hull, scored side up, with glue between them, and glue a sail’s peg through both. Keep glue out of the divers’ slots.',
    { id: 'boats', supplies: [SUPPLY.paint, SUPPLY.glue] },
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
