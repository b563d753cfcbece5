// `siegeworks/kit`: the vocabulary, and the components that are written in it.
export * from './kit/index.ts';
export * as brick from './components/bricks/index.ts';
export { box, type BoxItem } from './components/box/index.ts';
export { drawFigure, type Figure, type Sketch } from './components/sketch.ts';
export { forGlue } from './components/trays/tray.ts';
export { layOutCards } from './components/pieces/card.ts';
export { die } from './components/pieces/die.ts';
export { layOutFaces, type LaidFaces, type PieceFace } from './components/pieces/faces.ts';
export { arch, emblemName, hexagon, meeple, plaque } from './components/pieces/outlines.ts';
export { standee } from './components/pieces/standee.ts';
export { tile } from './components/pieces/tile.ts';
export { board, boardRoom } from './components/boards/board.ts';
export { drawBoard, type BoardLayout } from './components/boards/face.ts';
export type { Pattern } from './components/boards/spaces.ts';
