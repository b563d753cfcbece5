import {
  BookOpen,
  Coins,
  Crosshair,
  Box,
  Dices,
  Layers,
  LayoutDashboard,
  Ruler,
  Wrench,
  Table2,
  type LucideIcon,
} from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { graphics } from './assembly/graphics.ts';

export interface View {
  readonly id: string;
  readonly label: string;
  readonly icon: LucideIcon;
  /** Takes no props, reads `useEvaluation()`, and fills the room that it is given. */
  readonly Component: ComponentType;
  /** Always, when absent. */
  readonly applies?: (evaluation: Evaluation) => boolean;
  /** It takes the room of the parts list too. */
  readonly wide?: boolean;
  /** Whether drawing it stalls the window on this computer, so that it should wait for a pause in the editing. */
  readonly stalls?: () => boolean;
}

function load<Name extends string>(
  name: Name,
  module: () => Promise<Record<NoInfer<Name>, ComponentType>>,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await module())[name] }));
}

/** In the order of their tabs. */
const VIEWS: readonly View[] = [
  {
    id: 'table',
    label: 'Table',
    icon: Table2,
    Component: load('TableView', () => import('./table/TableView.tsx')),
    applies: ({ fields }) => fields.some(({ control, applies }) => applies && control.kind === 'table'),
    wide: true,
  },
  {
    id: 'assembly',
    stalls: () => graphics() === 'software',
    label: 'Assembly',
    icon: Box,
    Component: load('AssemblyView', () => import('./assembly/AssemblyView.tsx')),
  },
  {
    id: 'trays',
    label: 'Trays',
    icon: LayoutDashboard,
    Component: load('TraysView', () => import('./trays/TraysView.tsx')),
    applies: ({ design, fields }) =>
      Boolean(design.packing?.trays.length) || fields.some(({ key, applies }) => applies && key === 'insert.inside'),
    wide: true,
  },
  { id: 'parts', label: 'Parts', icon: Ruler, Component: load('PartsView', () => import('./parts/PartsView.tsx')) },
  {
    id: 'sheets',
    label: 'Sheets',
    icon: Layers,
    Component: load('SheetsView', () => import('./sheets/SheetsView.tsx')),
  },
  {
    id: 'cannon',
    label: 'Cannon',
    icon: Crosshair,
    Component: load('CannonView', () => import('./war-of-the-roses/cannon/CannonView.tsx')),
    applies: ({ design }) => design.data?.cannon !== undefined,
    wide: true,
  },
  {
    id: 'playtest',
    label: 'Playtest',
    icon: Dices,
    Component: load('PlaytestView', () => import('./war-of-the-roses/playtest/PlaytestView.tsx')),
    applies: ({ design }) => design.data?.cannon !== undefined,
    wide: true,
  },
  {
    id: 'cost',
    label: 'Cost',
    icon: Coins,
    Component: load('CostView', () => import('./cost/CostView.tsx')),
    wide: true,
  },
  {
    id: 'workshop',
    label: 'Workshop',
    icon: Wrench,
    Component: load('WorkshopView', () => import('./workshop/WorkshopView.tsx')),
    wide: true,
  },
  {
    id: 'notes',
    label: 'Notes',
    icon: BookOpen,
    Component: load('NotesView', () => import('./notes/NotesView.tsx')),
    wide: true,
  },
];

export function viewsFor(evaluation: Evaluation): View[] {
  return VIEWS.filter((view) => view.applies?.(evaluation) ?? true);
}

/** The view that was chosen, or the first while that one does not apply. */
export function currentView(views: readonly View[], id: string | undefined): View {
  return views.find((view) => view.id === id) ?? views[0]!;
}
