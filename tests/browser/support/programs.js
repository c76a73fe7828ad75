// The project's own programs, as tests run them.

import { execFileSync } from "node:child_process";

/** The path in this environment variable, or else Cargo builds the program. */
function program(variable, ...target) {
  if (process.env[variable]) return process.env[variable];
  const args = ["build", "--workspace", ...target, "--message-format=json-render-diagnostics"];
  const options = { encoding: "utf8", maxBuffer: 2 ** 28, stdio: ["ignore", "pipe", "inherit"] };
  const lines = execFileSync("cargo", args, options).trim().split("\n");
  return (process.env[variable] = lines.map((line) => JSON.parse(line)).findLast((line) => line.executable).executable);
}

export const houserulesPath = () => program("HOUSERULES", "--bin", "houserules");
export const netEchoPath = () => program("NET_ECHO", "--example", "net_echo");
