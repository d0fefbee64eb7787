// Blocks of any level. The viewpoint's feet are at the origin, and lengths are as the camera sees them, so
// that nothing here changes when a zoom hands over from one level to the next.

export const TREE_BLOCKS = {
  vertexShader: `
    varying vec4 paint;
    varying vec3 inChunk;
    varying vec3 inScene;
    void main() {
      paint = color;
      inChunk = position;
      inScene = (modelMatrix * vec4(position, 1.0)).xyz;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: `
    uniform float brightness;
    uniform vec3 focus;
    uniform float peephole;
    uniform vec2 hazeRange;
    uniform vec3 hazeColour;
    varying vec4 paint;
    varying vec3 inChunk;
    varying vec3 inScene;

    // A cone from the camera to the focus, which spares the floor.
    bool hidesFocus() {
      vec3 sight = focus - cameraPosition;
      float along = dot(inScene - cameraPosition, sight) / dot(sight, sight);
      float aside = length(inScene - cameraPosition - along * sight) / length(sight);
      bool isFloor = inScene.y < 0.02 && cameraPosition.y > 0.0;
      return along < 1.0 && aside < peephole * along && !isFloor;
    }

    // A large block shows the sixteen by sixteen that it would open into.
    float grain() {
      vec3 cell = inChunk * 16.0;
      vec3 blur = fwidth(cell);
      // Across a face there is no blur. Rounding on that axis keeps the pattern from flickering.
      vec3 whole = floor(cell + 0.5 * step(blur, vec3(0.01 * length(blur))));
      float noise = fract(sin(dot(whole, vec3(12.9898, 78.233, 37.719))) * 437.5453);
      return 1.0 + (noise - 0.5) * 0.1 * (1.0 - smoothstep(0.08, 0.5, length(blur)));
    }

    void main() {
      float light = brightness * grain();
      if (hidesFocus()) discard;
      // Haze goes by the logarithm, so each level is as much paler as the one before.
      float depth = log(distance(inScene, cameraPosition) / hazeRange.x) / log(hazeRange.y / hazeRange.x);
      vec3 colour = mix(paint.rgb * light, hazeColour, 0.85 * clamp(depth, 0.0, 1.0));
      float presence = 1.0 - smoothstep(0.88, 1.0, depth);
      #ifdef SHEER
        gl_FragColor = vec4(colour, paint.a * presence);
      #else
        gl_FragColor = vec4(colour * presence, presence);
      #endif
    }`,
};
