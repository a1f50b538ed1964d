/** The pieces' shader. builder/art/triple_fruit/portrait.py lights the key art the same way. */

const varyings = /* glsl */ `
  varying vec3 vNormal;
  varying vec4 vUv;     // the skin in the atlas; the place within the face's box
  varying vec2 vFace;   // the corner of this expression in the atlas
  varying vec4 vSwatch; // a flat colour, or below zero in alpha for a skin
  varying vec4 vFinish; // lit, gloss, shade, flash
`;

export const vertexShader = /* glsl */ `
  uniform sampler2D atlas;
  attribute vec4 paint; // cell, swatch in it (-1 for a skin), face cell (-1 for none), gloss
  attribute vec4 face;  // x, y, half the size, turn
  attribute vec4 look;  // expression, shade, flash, how far to swell into a rim
  ${varyings}

  vec2 corner(float index, float columns) {
    float row = floor((index + 0.5) / columns);
    return vec2(index - row * columns, row) / columns;
  }

  void main() {
    vec2 inCell = paint.y < 0.0
      ? 0.5 + position.xy * vec2(0.5, -0.5)
      : corner(paint.y, SWATCH_COLUMNS) + 0.5 / SWATCH_COLUMNS;
    vUv.xy = corner(paint.x, COLUMNS) + inCell / COLUMNS;
    vSwatch = vec4(textureLod(atlas, vUv.xy, 0.0).rgb, look.w > 0.0 ? 0.0 : paint.y);

    float c = cos(face.w), s = sin(face.w);
    vec2 onFace = mat2(c, s, s, -c) * (position.xy - face.xy);
    vUv.zw = paint.z < 0.0 || look.w > 0.0 ? vec2(2.0) : onFace / face.z;
    vFace = corner(paint.z, COLUMNS) + corner(look.x, 2.0) / COLUMNS;

    // An outline has no normal and takes no light.
    float lit = step(0.5, length(normal));
    mat4 toView = modelViewMatrix * instanceMatrix;
    vNormal = normalize(mat3(toView) * vec3(normal.xy, normal.z + 1.0 - lit));
    vFinish = vec4(lit, paint.w, look.yz);
    vec4 inView = toView * vec4(position + look.w * normal, 1.0);
    // A rim is pressed flat, just behind its piece.
    if (look.w > 0.0) inView.z = toView[3].z - 0.95 * length(toView[2].xyz);
    gl_Position = projectionMatrix * inView;
  }
`;

export const fragmentShader = /* glsl */ `
  uniform sampler2D atlas;
  ${varyings}

  const vec3 SUN = vec3(-0.39, 0.55, 0.74);
  const vec3 GLINT = vec3(-0.52, 0.57, 0.636);

  void main() {
    vec3 n = normalize(vNormal);
    float sun = dot(n, SUN);
    // Reading the atlas is most of the cost without a GPU, so only skins and faces do.
    vec2 texels = vec2(length(dFdx(vUv.xy)), length(dFdx(vUv.zw)) * (0.25 / COLUMNS));
    vec2 level = log2(max(texels * float(textureSize(atlas, 0).x), 0.01));
    vec3 base = vSwatch.rgb;
    if (vSwatch.a < 0.0) base = textureLod(atlas, vUv.xy, level.x - 0.3).rgb;
    // Squaring a colour deepens it without greying it.
    vec3 deep = base * (0.4 + 0.6 * base) * vec3(0.92, 0.72, 0.76);
    float shadow = 0.5 * smoothstep(0.36, 0.3, sun) + 0.5 * smoothstep(0.75, -0.1, sun);
    shadow -= 0.45 * vFinish.y * smoothstep(-0.12, -0.3, sun);
    vec3 colour = mix(base, deep, shadow * vFinish.x);
    float glint = dot(n, GLINT);
    float shine = 0.12 * smoothstep(0.8, 1.0, glint) + 0.75 * smoothstep(0.98, 0.986, glint);
    colour = mix(colour, vec3(1.0), shine * vFinish.y);

    if (max(abs(vUv.z), abs(vUv.w)) < 0.97) {
      vec4 features = textureLod(atlas, vFace + (vUv.zw + 1.0) * (0.25 / COLUMNS), level.y - 0.5);
      colour = mix(colour, features.rgb, features.a);
    }

    // Covered colours gain saturation as they darken, which keeps yellows from turning to mud.
    float peak = max(max(colour.r, colour.g), max(colour.b, 0.01));
    vec3 covered = colour * (0.4 + 0.6 * colour / peak) * vec3(0.5, 0.38, 0.5);
    colour = mix(colour, covered + vec3(0.004, 0.006, 0.03), vFinish.z);
    gl_FragColor = vec4(mix(colour, vec3(1.0), vFinish.w), 1.0);
    #include <colorspace_fragment>
  }
`;
