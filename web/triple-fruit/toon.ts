// The pieces' shader. Its light is defined in builder/art/triple_fruit/lighting.py.
// Without a GPU a frame's time goes on triangles and fragments, so vertices do what they can.

const shared = /* glsl */ `
  uniform sampler2D atlas;
  varying vec3 vNormal;
  varying vec2 vPlace;       // in the model
  flat varying vec4 vColour; // a flat colour, or a skin's middle and level of detail; then which
  flat varying vec4 vFace;   // the expression's middle and level of detail; gloss
  flat varying vec4 vOnFace; // from the model to the face's box: a turn and scale, then a shift
  flat varying vec2 vFinish; // shade, flash

  const float UNLIT = 0.0, SWATCH = 1.0, SKIN = 2.0;

  // Covered colours ripen rather than grey: their weaker channels dim most.
  vec3 finished(vec3 colour, vec2 finish) {
    float peak = max(max(colour.r, colour.g), max(colour.b, 0.01));
    vec3 ripe = (0.45 + colour * (0.55 / peak)) * vec3(0.58, 0.43, 0.48);
    colour *= 1.0 + (ripe - 1.0) * finish.x;
    return colour + (1.0 - colour) * finish.y;
  }

  // Within a step of the sRGB curve, without its powers.
  vec3 encoded(vec3 colour) {
    vec3 root = sqrt(colour);
    return 0.8252 * root + 0.3055 * sqrt(root) - 0.0526 * colour - 0.0781;
  }
`;

export const vertexShader = /* glsl */ `
  uniform float pixelsPerUnit;
  attribute vec4 paint; // cell, swatch in it (-1 for a skin), face cell (-1 for none), gloss
  attribute vec4 face;  // x, y, half the size, turn
  attribute float shown; // 1 while the piece is bright, -1 while it is shaded, 0 always
  attribute vec4 look;  // expression, shade, flash, how far to swell into a rim
  ${shared}

  vec2 middle(float index, float columns) {
    float row = floor((index + 0.5) / columns);
    return (vec2(index - row * columns, row) + 0.5) / columns;
  }

  vec2 within(float cell, float part, float columns) {
    return middle(cell, COLUMNS) + (middle(part, columns) - 0.5) / COLUMNS;
  }

  void main() {
    // An outline has no normal. A rim hides its own.
    bool isOutline = dot(normal, normal) < 0.25, isRim = look.w > 0.0;
    if (shown * (look.y - 0.3) > 0.0 || (isRim && isOutline)) {
      gl_Position = vec4(2.0, 2.0, 2.0, 1.0); // out of sight
      return;
    }

    float radius = length(instanceMatrix[2].xyz);
    float texels = float(textureSize(atlas, 0).x) / (2.0 * COLUMNS * radius * pixelsPerUnit);
    vec3 swatch = textureLod(atlas, within(paint.x, paint.y, SWATCH_COLUMNS), 0.0).rgb;
    if (isRim || isOutline) vColour = vec4(encoded(finished(swatch, look.yz)), UNLIT);
    else if (paint.y >= 0.0) vColour = vec4(swatch, SWATCH);
    else vColour = vec4(middle(paint.x, COLUMNS), log2(texels) - 0.3, SKIN);

    vFace = vec4(within(paint.z, look.x, 2.0), log2(0.5 * texels / face.z) - 0.5, paint.w);
    vOnFace = vec4(vec2(cos(face.w), sin(face.w)) / face.z, paint.z < 0.0 ? vec2(9.0) : face.xy);
    vFinish = look.yz;
    vPlace = position.xy;
    vNormal = mat3(instanceMatrix) * normal;
    vec4 inWorld = instanceMatrix * vec4(position + look.w * normal, 1.0);
    // A rim is pressed flat, just behind its piece.
    if (isRim) inWorld.z = instanceMatrix[3].z - 0.95 * radius;
    gl_Position = projectionMatrix * (viewMatrix * inWorld);
  }
`;

export const fragmentShader = /* glsl */ `
  ${shared}

  float ramp(vec3 light, float cosine) {
    float share = clamp((cosine - light.x) * (1.0 / (light.y - light.x)), 0.0, 1.0);
    return light.z * share * share * (3.0 - 2.0 * share);
  }

  void main() {
    vec3 colour = vColour.rgb;
    if (vColour.a != UNLIT) {
      if (vColour.a == SKIN) {
        colour = textureLod(atlas, vColour.xy + vPlace * vec2(0.5, -0.5) / COLUMNS, vColour.z).rgb;
      }
      vec3 n = vNormal * inversesqrt(dot(vNormal, vNormal));
      float sun = dot(n, SUN), glint = dot(n, GLINT), gloss = vFace.w;
      // Squaring a colour deepens it without greying it.
      vec3 deep = colour * (0.4 + 0.6 * colour) * DEEP;
      colour += (deep - colour) * (ramp(EDGE, sun) + ramp(DUSK, sun) - gloss * ramp(BOUNCE, sun));
      colour += (1.0 - colour) * (gloss * (ramp(SHEEN, glint) + ramp(SPARK, glint)));

      vec2 onFace = mat2(vOnFace.xy, vOnFace.y, -vOnFace.x) * (vPlace - vOnFace.zw);
      if (max(abs(onFace.x), abs(onFace.y)) < 0.97) {
        vec4 features = textureLod(atlas, vFace.xy + onFace * (0.25 / COLUMNS), vFace.z);
        colour += (features.rgb - colour) * features.a;
      }
      colour = encoded(finished(colour, vFinish));
    }
    gl_FragColor = vec4(colour, 1.0);
  }
`;
