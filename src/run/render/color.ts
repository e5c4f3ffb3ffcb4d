/** Whether standard output is a terminal that shows colours, and `NO_COLOR` does not forbid them. */
export function wantsColor(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.stdout.hasColors();
}
