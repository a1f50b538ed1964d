// The benchmark's yardstick, never shipped: a bare Three.js page of 64 lit boxes that always move.

import {
  AmbientLight,
  Color,
  DirectionalLight,
  InstancedMesh,
  MeshLambertMaterial,
  Object3D,
  OrthographicCamera,
  Scene,
  WebGLRenderer,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";

const renderer = new WebGLRenderer({ antialias: true });
renderer.setPixelRatio(devicePixelRatio);
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const reach = 4.2 * innerHeight / innerWidth;
const camera = new OrthographicCamera(-4.2, 4.2, reach, -reach, -10, 10);
const boxes = new InstancedMesh(
  new RoundedBoxGeometry(0.92, 0.92, 0.5),
  new MeshLambertMaterial(),
  64,
);
const sun = new DirectionalLight(0xffffff, 2);
sun.position.set(-1, 2, 3);
const scene = new Scene().add(boxes, sun, new AmbientLight());
for (let box = 0; box < 64; box++) boxes.setColorAt(box, new Color().setHSL(box % 5 / 5, 0.8, 0.5));

const pose = new Object3D();
let playable = false;

function frame(now: number): void {
  for (let box = 0; box < 64; box++) {
    pose.position.set(box % 8 - 3.5, (box >> 3) - 3.5 + 0.05 * Math.sin(now / 300 + box), 0);
    pose.updateMatrix();
    boxes.setMatrixAt(box, pose.matrix);
  }
  boxes.instanceMatrix.needsUpdate = true;
  renderer.render(scene, camera);
  if (!playable) performance.mark("playable");
  playable = true;
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
