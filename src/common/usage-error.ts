/** The call was wrong, or a file could not be read or written. The command prints the message and exits with 2. */
export class UsageError extends Error {
  override name = "UsageError";
}
