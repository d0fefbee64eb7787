import type { Packed } from './format';

export async function unpack(packed: Packed): Promise<Uint8Array> {
  const bytes = Uint8Array.fromBase64(packed);
  if (bytes.length === 0) return bytes;
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw'));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

/** Reads what src/replay/stream.h writes. */
export class Stream {
  constructor(
    private readonly bytes: Uint8Array,
    public offset = 0,
  ) {}

  get done(): boolean {
    return this.offset >= this.bytes.length;
  }

  /** It multiplies, as shifts would stop at 32 bits. */
  whole(): number {
    let number = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.offset++];
      number += (byte & 127) * weight;
      if ((byte & 128) === 0) return number;
    }
  }

  /** The sign is the lowest bit. It is taken off first, so that all 53 bits of a number stay exact. */
  signed(): number {
    const first = this.bytes[this.offset++];
    const size = ((first & 127) >> 1) + (first & 128 ? this.whole() * 64 : 0);
    return first & 1 ? -size - 1 : size;
  }

  decimal(): number {
    this.offset += 8;
    return new DataView(this.bytes.buffer, this.bytes.byteOffset).getFloat64(this.offset - 8, true);
  }

  /** A length, then that many things. */
  list<Thing>(read: () => Thing): Thing[] {
    return Array.from({ length: this.whole() }, read);
  }
}
