import { fstatSync, writeFileSync } from "node:fs";
import { inert, printable } from "../record/printable.ts";

/**
 * Lets the command run on when its reader has gone, as in `| head`: the exit status must still tell the truth.
 * Any other failure to write, such as a full disk, is exit status 2.
 */
export function guardOutput(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    console.error(`error: cannot write to standard output: ${printable(error.message)}`);
    process.exit(2);
  });
  // Node hands a file each piece once, and ignores it when the disk takes only a part.
  if (!fstatSync(process.stdout.fd).isFile()) return;
  process.stdout._write = (piece: Buffer, _, done) => {
    try {
      writeFileSync(process.stdout.fd, piece);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
}

/** Writes to standard output, and waits while its reader is behind. */
export function print(text: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

/** Writes a remark on standard error, apart from the command's result. */
export function remark(text: string): void {
  console.error(inert(text));
}
