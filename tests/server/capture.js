// Keeps the packets that clients receive, for a second implementation to read: see minestom/check.sh.
import { appendFileSync } from 'node:fs';

/** Adds a line to the file that MOBTICK_CAPTURE names, if it names one. `packet` starts with its id. */
export function capture(state, packet) {
  const file = process.env.MOBTICK_CAPTURE;
  if (file) appendFileSync(file, `${state} ${packet.toString('base64')}\n`);
}
