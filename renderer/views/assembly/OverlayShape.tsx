import { Line } from '@react-three/drei';
import { useEffect, useMemo, type ReactNode } from 'react';
import { BufferGeometry, DoubleSide, Matrix4, Vector3 } from 'three';
import type { Pose } from '../../../cad/base/geometry/types.ts';
import type { Overlay } from '../../../cad/model/design/design.ts';
import { matrixOf } from '../../../cad/model/solids/matrix.ts';

/** A beam, a sight line or the like. */
export function OverlayShape({ overlay, pose }: { readonly overlay: Overlay; readonly pose: Pose }): ReactNode {
  const { colour, faces, lines } = overlay;
  const geometry = useMemo(() => {
    const fans = faces.flatMap((face) => face.slice(2).flatMap((corner, at) => [face[0]!, face[at + 1]!, corner]));
    return new BufferGeometry().setFromPoints(fans.map((corner) => new Vector3(...corner)));
  }, [faces]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  const ends = useMemo(
    () => lines.flatMap((line) => line.slice(1).flatMap((to, at) => [new Vector3(...line[at]!), new Vector3(...to)])),
    [lines],
  );
  return (
    <group matrix={new Matrix4().fromArray(matrixOf(pose))} matrixAutoUpdate={false}>
      <mesh geometry={geometry} renderOrder={1}>
        <meshBasicMaterial color={colour} side={DoubleSide} opacity={0.09} depthWrite={false} transparent />
      </mesh>
      {ends.length > 0 && <Line points={ends} color={colour} lineWidth={1.6} segments />}
    </group>
  );
}
