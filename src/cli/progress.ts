const DELAY_MS = 1000;
const INTERVAL_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

export interface Progress {
  onBytes(count: number): void;
  /** Takes the line off the screen. Call it before any other output. */
  clear(): void;
}

/** Shows how much has been read, on a terminal's standard error, once the work has taken a second. */
export function startProgress(totalBytes: number): Progress {
  const enabled = process.stderr.isTTY && process.env.TERM !== "dumb";
  let read = 0;
  let due = Date.now() + DELAY_MS;
  let isShown = false;
  return {
    onBytes(count) {
      read += count;
      if (!enabled || Date.now() < due) return;
      const share = totalBytes >= read ? ` (${Math.floor((read / totalBytes) * 100)}%)` : "";
      process.stderr.write(`${CLEAR_LINE}Read ${Math.round(read / 1e6)} MB${share}`);
      [due, isShown] = [Date.now() + INTERVAL_MS, true];
    },
    clear() {
      if (isShown) process.stderr.write(CLEAR_LINE);
      isShown = false;
    },
  };
}
