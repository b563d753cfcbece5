import { useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { DirectionalLight, ExtrudeGeometry, Shape, Vector2, Vector3 } from 'three';
import { roundedRectangle } from '../../../cad/geometry/shapes.ts';
import { centreOfBox, type Box3 } from '../../../cad/solids/box.ts';

/** High, from the near player's left, so that shadows fall away from the first view. */
const SUNWARD = new Vector3(-0.42, -0.5, 0.86).normalize();
const SHADOW_PIXELS = 2048;

function makeSun(): DirectionalLight {
  const sun = new DirectionalLight('#fff4e4', 1.9);
  sun.castShadow = true;
  sun.shadow.mapSize.set(SHADOW_PIXELS, SHADOW_PIXELS);
  sun.shadow.radius = 3;
  return sun;
}

function aimSun(sun: DirectionalLight, box: Box3): void {
  const radius = 0.56 * new Vector3(...box.max).distanceTo(new Vector3(...box.min));
  sun.target.position.set(...centreOfBox(box));
  sun.target.updateMatrixWorld();
  sun.position.copy(sun.target.position).addScaledVector(SUNWARD, 2 * radius);
  Object.assign(sun.shadow.camera, {
    left: -radius,
    right: radius,
    top: radius,
    bottom: -radius,
    near: radius,
    far: 4 * radius,
  });
  sun.shadow.camera.updateProjectionMatrix();
  sun.shadow.normalBias = (5 * radius) / SHADOW_PIXELS;
}

/** Soft daylight, and one lamp whose shadows just cover `box`. */
export function Lighting({ box }: { readonly box: Box3 }): ReactNode {
  const [sun] = useState(makeSun);
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => {
    aimSun(sun, box);
    invalidate();
  }, [sun, box, invalidate]);
  useEffect(() => () => sun.dispose(), [sun]);
  return (
    <>
      <hemisphereLight args={['#ffffff', '#b9b0a4', 1.35]} position={[0, 0, 1]} />
      <directionalLight color="#e8efff" intensity={0.65} position={[0.9, -0.35, 0.3]} />
      <directionalLight color="#ffffff" intensity={0.7} position={[-0.1, 0.9, 0.3]} />
      <primitive object={sun} />
    </>
  );
}

/** The table's top, a little larger than the game that stands on it. */
export function tableUnder({ min, max }: Box3): Box3 {
  const span = Math.max(max[0] - min[0], max[1] - min[1], max[2] - min[2]);
  const border = 0.055 * span;
  // Just under z = 0, so that it does not flicker through marks on the pieces' undersides.
  return { min: [min[0] - border, min[1] - border, -0.014 * span], max: [max[0] + border, max[1] + border, -0.05] };
}

export function Table({ box, colour }: { readonly box: Box3; readonly colour: string }): ReactNode {
  const geometry = useMemo(() => {
    const { min, max } = box;
    const depth = max[2] - min[2];
    const outline = roundedRectangle(min[0], min[1], max[0] - min[0], max[1] - min[1], 2.2 * depth);
    const top = new Shape(outline.map(([x, y]) => new Vector2(x, y)));
    return new ExtrudeGeometry(top, { depth, bevelEnabled: false }).translate(0, 0, min[2]);
  }, [box]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return (
    <mesh geometry={geometry} receiveShadow>
      <meshStandardMaterial color={colour} roughness={1} />
    </mesh>
  );
}
