// The scene's few shaders. Colours are sRGB throughout, so what is written is what is seen.

import { CustomBlending, OneFactor, ShaderMaterial } from "three";
import lane from "../generated/boom-portrait/lane.json" with { type: "json" };

export const channels = (colour: number): [number, number, number] => [
  (colour >> 16) / 255,
  (colour >> 8 & 255) / 255,
  (colour & 255) / 255,
];

/** How far a shadow falls along x and z for each unit of height. */
export const SHADOW_SLANT = { x: 0.42, z: -0.62 };

const float = (value: number) => value.toFixed(3);

/** For shaders that write premultiplied colour. It also blends in Three.js's opaque pass. */
export const OVERLAY = { blending: CustomBlending, blendSrc: OneFactor, depthWrite: false };

/** GLSL that puts a vertex behind every solid. Layers, from 0 to 99, keep rounding from fighting. */
export const onTheFloor = (layer: string): string =>
  `gl_Position.z = gl_Position.w * (1. - .00001 * float(${layer} + 1));`;

/** A cool ambient light, and one warm directional light from the upper left. */
export const LIGHT = `
const vec3 SLANT = vec3(${float(SHADOW_SLANT.x)}, -1., ${float(SHADOW_SLANT.z)});
const vec3 SUN = normalize(-SLANT);
vec3 lit(vec3 colour, vec3 normal) {
  return colour * (vec3(.68, .69, .73) + vec3(.48, .47, .43) * dot(normal, SUN));
}`;

const FOG = `
vec3 fogged(vec3 colour, vec3 place) {
  vec3 away = (place - vec3(0., 0., 1.)) * vec3(.036, .045, .024);
  return mix(vec3(.027, .043, .106), colour, 1. / (1. + 2.6 * dot(away, away) * dot(away, away)));
}`;

const FLOOR = `
vec3 onFloor(vec3 place, float pixel) {
  float across = abs(place.x);
  float onLane = clamp((${float(lane.AIM_LIMIT + 0.7)} - across) / pixel, 0., 1.);
  vec3 colour = mix(vec3(.055, .11, .265), vec3(.068, .14, .335), onLane);
  float fromPool = (place.z - ${float(lane.TARGET_Z + 1.5)}) * .17;
  colour += vec3(.05, .1, .2) / (1. + fromPool * fromPool + .025 * across * across);
  float toGuide = min(across, abs(across - ${float(lane.GUIDE_SPACING)}));
  float core = clamp((.02 - toGuide) / pixel + .7, 0., 1.);
  colour += vec3(.07, .17, .27) / (1. + 36. * toGuide * toGuide);
  return mix(colour, vec3(.7, .88, 1.), core * .9);
}`;

const WALL = `
vec3 onWall(vec3 place, float pixel) {
  vec2 spot = (place.xy - vec2(0., 4.)) * vec2(.085, .12);
  vec3 colour = vec3(.04, .07, .17) + vec3(.07, .14, .33) / (1. + dot(spot, spot));
  float toJoint = abs(fract(place.x / 6.) - .5) * 6.;
  colour *= .8 + .2 * min(toJoint / (.03 + pixel), 1.);
  return colour + vec3(.08, .17, .3) / (1. + 9. * place.y);
}`;

/** For the floor and the wall alike, which their normals tell apart. */
export function roomMaterial(): ShaderMaterial {
  const varyings = "varying vec3 place; flat varying float upward;";
  return new ShaderMaterial({
    depthTest: false,
    depthWrite: false,
    vertexShader: `
      ${varyings}
      void main() {
        place = position;
        upward = normal.y;
        gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.);
      }`,
    fragmentShader: `
      ${varyings}
      ${FOG}
      ${FLOOR}
      ${WALL}
      void main() {
        float pixel = fwidth(place.x);
        vec3 colour = upward > .5 ? onFloor(place, pixel) : onWall(place, pixel);
        // Dark gradients band without a little noise.
        float grain = fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))) / 255.;
        gl_FragColor = vec4(fogged(colour, place) + grain, 1.);
      }`,
  });
}
