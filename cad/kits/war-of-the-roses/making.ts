import type { Kit } from 'siegeworks/kit';

/** In mm. A single plate that is thinner leaves the pegs too short to stand a hit. */
const THICK_PLATE = 3.7;

export const making: Kit['making'] = {
  alternatives: [
    {
      from: { 'cannon.action': 'turned' },
      lacks: 'lathe',
      to: { 'cannon.action': 'latched' },
      says: 'The cannons have a trigger and are cut from sheet, so they need no lathe.',
    },
    {
      from: { 'cannon.action': 'turned', 'cannon.barrel': 'layers' },
      has: 'printer',
      to: { 'cannon.barrel': 'printed' },
      says: 'The cannons’ barrels are printed.',
    },
    {
      from: { 'cannon.barrel': 'printed' },
      lacks: 'printer',
      to: { 'cannon.barrel': 'layers' },
      says: 'The cannons’ barrels are glued from rings.',
    },
    {
      from: { 'board.layers': 1 },
      sheet: { key: 'board.material', under: THICK_PLATE },
      to: { 'board.layers': 2 },
      says: 'The board has two layers, so that the pegs are long enough.',
    },
    {
      from: { 'board.layers': 2 },
      sheet: { key: 'board.material', atLeast: THICK_PLATE },
      to: { 'board.layers': 1 },
      says: 'The board needs only one layer of this sheet.',
    },
    {
      from: { 'houses.lancaster.figures': 'men-at-arms', 'houses.york.figures': 'men-at-arms' },
      alike: ['houses.lancaster.material', 'houses.york.material'],
      to: { 'houses.york.figures': 'archers' },
      says: 'York’s soldiers are archers, so that the two armies look different.',
    },
  ],
};
