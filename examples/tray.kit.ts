import { assemble, cuboid, defineKit, length, material, panel } from 'siegeworks/kit';

export default defineKit({
  id: 'tray',
  name: 'Tray',
  summary: 'An open tray with finger joints.',
  params: {
    length: length(100, { min: 30, max: 500, help: 'Outside, from left to right.' }),
    width: length(70, { min: 30, max: 500, help: 'Outside, from near to far.' }),
    height: length(40, { min: 15, max: 300, help: 'Outside, with the bottom.' }),
    sheet: material('mdf-eighth'),
  },
  build({ length, width, height, sheet }, { fits }) {
    const faces = cuboid(length, width, height);
    // The panels overlap along the edges of the cuboid, so that is where the joints go.
    const panels = [
      panel('bottom', sheet, faces.bottom),
      panel('side', sheet, faces.near),
      panel('side', sheet, faces.far),
      panel('end', sheet, faces.left),
      panel('end', sheet, faces.right),
    ];
    return assemble('tray', panels, { fits, glued: true });
  },
});
