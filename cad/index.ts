export type { Comparison } from './studies/compare.ts';
export { readPriceList, type PriceChoices, type PriceList } from './shop/price-list/price-list.ts';
export type { Cost, CostLine } from './shop/cost/types.ts';
export {
  compareOptions,
  evaluate,
  fitQuestions,
  fitTestChanges,
  readOrders,
  setValues,
  testCardChanges,
  testCardOf,
  withSheetsSaved,
  writeProject,
} from './library.ts';
export type { FitAnswers, FitQuestions } from './studies/apply-fit-test.ts';
export type { Point, Polyline, Pose, Region, Ring, Size, Vector } from './base/geometry/types.ts';
export { InputError } from './base/input-error.ts';
export { listKits } from './kits/index.ts';
export type { LaserTime } from './shop/laser-time/types.ts';
export { passesOf } from './shop/toolpaths/passes.ts';
export type { Layout, Placement, Sheet } from './shop/stock/types.ts';
export type { Pass, Toolpaths } from './shop/toolpaths/types.ts';
export { LIMITS } from './base/limits.ts';
export type { Design } from './model/design/design.ts';
export type { Evaluation } from './project/evaluation.ts';
export type { Job } from './model/design/job.ts';
export type { Finding } from './model/design/finding.ts';
export type { Kit, KitInfo } from './model/design/kit.ts';
export type { FlatPart, Instance, Part, SolidPart } from './model/design/part.ts';
export type { Field, Value } from './base/params/types.ts';
export { withOrders, type Project } from './project/project.ts';
export { newProject } from './kits/index.ts';
export type { OrderChoices, OrderTable } from './project/order-table.ts';
export type { CustomerOrder, OrderContents } from './shop/orders/types.ts';
export type { Quote } from './shop/quote/quote.ts';
export { readProject } from './kits/read-project.ts';
export { parseQuantity } from './base/units/parse.ts';
export type { Quantity } from './base/units/units.ts';
export type { TestCardAnswers } from './studies/test-card.ts';
export type { TestCard } from './shop/test-card/card.ts';
export { importArtwork, importFont, type ArtworkChoices, type ImportOptions, type LoadResvg } from './files.ts';
export type { Artwork, FontFile } from './base/params/types.ts';
