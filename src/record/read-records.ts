import { format as currentFormat } from "../../generated/typescript/current/trace.ts";
import type { ResultRecord } from "../../generated/typescript/current.ts";
import { maxBytesOf, type ReadOptions, readDocument } from "./document.ts";
import type { Frame, FrameLimit } from "./frame-buffer.ts";
import { Framer } from "./framer.ts";
import type { Checked } from "./issue.ts";

/** Bytes in chunks: a Node stream, the body of a response, `file.stream()`, or an array of chunks. */
export type ByteStream = AsyncIterable<Uint8Array> | Iterable<Uint8Array> | ReadableStream<Uint8Array>;

/** A record or its issues, with the line on which it starts, counted from 1. */
export type RecordEntry = Checked<ResultRecord> & { line: number };

/**
 * Reads JSON Lines, indented records or one array of records, a record at a time. It goes on past a bad record, so
 * check `issues` on every entry. An empty stream yields nothing. Only an error of the stream itself is thrown.
 */
export async function* readRecords(stream: ByteStream, options?: ReadOptions): AsyncGenerator<RecordEntry, void> {
  const maxBytes = maxBytesOf(currentFormat, options);
  for await (const frames of readFrames(stream, { maxBytes })) {
    for (const { line, bytes, issues } of frames) {
      yield issues ? { line, issues } : { line, ...readDocument(currentFormat, bytes, options, line) };
    }
  }
}

/** The documents of a stream, in batches. A batch must be used before the next is asked for. */
export async function* readFrames(stream: ByteStream, limit: FrameLimit): AsyncGenerator<Frame[], void> {
  const framer = new Framer(limit);
  for await (const chunk of "getReader" in stream ? chunksOf(stream) : stream) {
    if (!ArrayBuffer.isView(chunk)) throw new TypeError("The stream must give bytes; open it without an encoding");
    const { buffer, byteOffset, byteLength } = chunk;
    // A Buffer is kept, since it finds line breaks faster.
    yield framer.push(chunk instanceof Uint8Array ? chunk : new Uint8Array(buffer, byteOffset, byteLength));
  }
  yield framer.end();
}

/** Safari cannot iterate a ReadableStream. */
async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array, void> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}
