declare module '@jscad/stl-serializer/CSGToStlb.js' {
  import type { Geom3 } from '@jscad/modeling/src/geometries/types';

  const binary: {
    /** The header, the count of triangles, and the triangles. */
    serializeBinary(solids: Geom3[], options: object): [ArrayBuffer, ArrayBuffer, ArrayBuffer];
  };
  export default binary;
}
