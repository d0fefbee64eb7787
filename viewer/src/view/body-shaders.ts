// An instance is a `place` (position and yaw), a `size` (width, height, and 1 for each of living and on the
// ground) and a `tint`.

const INSTANCE = `
  attribute vec4 place;
  attribute vec4 size;
  attribute vec3 tint;
  varying vec3 inBox;
  varying vec4 shape;
`;

export const BODY = {
  vertexShader: `${INSTANCE}
    uniform float leastAngle;
    varying vec3 facing;
    varying vec3 colour;
    void main() {
      // Far ones are drawn larger than life, so that none vanishes.
      float least = length((modelViewMatrix * vec4(place.xyz, 1.0)).xyz) * leastAngle;
      vec3 corner = position * max(size.xyx, max(least, 0.1));
      mat2 turn = mat2(cos(place.w), sin(place.w), -sin(place.w), cos(place.w));
      corner.xz = turn * corner.xz;
      vec2 side = turn * normal.xz;
      inBox = position;
      shape = size;
      facing = normal;
      colour = tint * (0.78 + 0.22 * normal.y + 0.11 * side.y - 0.05 * side.x) * mix(0.72, 1.06, position.y);
      gl_Position = projectionMatrix * modelViewMatrix * vec4(place.xyz + corner, 1.0);
    }`,
  fragmentShader: `
    varying vec3 inBox;
    varying vec4 shape;
    varying vec3 facing;
    varying vec3 colour;
    void main() {
      vec3 toEdge = (0.5 - abs(inBox - vec3(0.0, 0.5, 0.0))) * shape.xyx + abs(facing);
      float rim = 1.0 - smoothstep(0.01, 0.03, min(toEdge.x, min(toEdge.y, toEdge.z)));
      // A visor shows which way the living face.
      float belowTop = (1.0 - inBox.y) * shape.y / min(shape.x, shape.y);
      float visor = shape.z * step(0.5, facing.z) * step(abs(inBox.x), 0.34) * step(abs(belowTop - 0.34), 0.1);
      gl_FragColor = vec4(mix(colour * (1.0 + 0.16 * rim), vec3(0.08, 0.09, 0.14), visor * 0.85), 1.0);
    }`,
};

export const SHADOW = {
  vertexShader: `${INSTANCE}
    void main() {
      inBox = position;
      vec3 corner = position * size.x * size.w * 2.1 + vec3(0.0, 0.02 * max(1.0, size.x / 2.0), 0.0);
      gl_Position = projectionMatrix * modelViewMatrix * vec4(place.xyz + corner, 1.0);
    }`,
  fragmentShader: `
    varying vec3 inBox;
    void main() {
      gl_FragColor = vec4(0.02, 0.04, 0.08, 0.42 * (1.0 - smoothstep(0.2, 0.5, length(inBox.xz))));
    }`,
};
