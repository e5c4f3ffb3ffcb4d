// Preloaded to report a process's peak memory. On Linux, maxRSS also counts the parent's memory from before the exec.
const { readFileSync, writeSync } = require("node:fs");

process.on("exit", () => {
  const peak =
    process.platform === "linux"
      ? /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]
      : process.resourceUsage().maxRSS;
  writeSync(2, `peak KiB ${peak}\n`);
});
