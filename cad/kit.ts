// `siegeworks/kit`: the vocabulary, and the components that are written in it.
export * from './kit/index.ts';
export { box } from './components/box/index.ts';
export { drawFigure, type Figure, type Sketch } from './components/sketch.ts';
