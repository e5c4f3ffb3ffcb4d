import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";

/** Decompresses all the members of a gzip stream. It throws an error with a `Z_` code unless it used all the data. */
export async function* gunzip(chunks: AsyncIterator<Buffer, void>): AsyncGenerator<Buffer, void> {
  let read = 0;
  async function* copies(): AsyncGenerator<Buffer, void> {
    for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
      read += next.value.length;
      // zlib holds on to a chunk while its buffer is filled again.
      yield Buffer.from(next.value);
    }
  }

  const inflater = createGunzip({ chunkSize: 2 ** 18 });
  try {
    // An error of either stream reaches the reader of the last one.
    yield* pipeline(copies(), inflater, () => {});
    // Node takes a zero byte after a member for padding and stops without a word, but a crash turns data into zeros.
    for await (const _ of copies());
  } finally {
    await chunks.return?.();
  }
  if (read > inflater.bytesWritten) throw Object.assign(new Error("data after the end"), { code: "Z_DATA_ERROR" });
}
