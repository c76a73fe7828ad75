// Runs the `net_echo` example, and waits for what it and the pages report.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Inbox } from "../../../../tests/browser/support/inbox.js";
import { netEchoPath } from "../../../../tests/browser/support/programs.js";

export { Inbox };

const NET_ECHO = netEchoPath();

/** Hosts, or joins if there is an invite, until the test ends. `prefix` is a command to run it under. */
export function runEcho(t, settings, { invite, prefix = [] } = {}) {
  const [command, ...args] = [...prefix, NET_ECHO, JSON.stringify(settings), ...(invite ? [invite] : [])];
  const env = { ...process.env, HOUSERULES_NO_PUBLIC_STUN: "1" };
  const child = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const echo = new Inbox();
  createInterface(child.stdout).on("line", (line) => echo.add(JSON.parse(line)));
  let state = 0;
  echo.say = (line) => child.stdin.write(`${line}\n`);
  echo.ask = (line) => {
    echo.say(line);
    return echo.next({ event: line.split(" ")[0] });
  };
  /** Shows a new state, and waits for the seat's throw. */
  echo.play = (seat) => {
    echo.say(`view ${++state}`);
    return echo.next({ type: "throw", seat, state });
  };
  echo.kill = () => {
    child.kill("SIGKILL");
    return exited;
  };
  t.after(echo.kill);
  return echo;
}

/** Runs in a page: follows the link with the page's own transport, reports all that happens and throws at every view. */
export async function probe(hash, report) {
  const { connect } = await import("/link/connect.js");
  let seats = [];
  const link = connect(hash, {
    onStatus: report,
    onMessage(message) {
      report(message);
      if (message.type === "seated") seats = message.seats;
      if (message.type === "view") seats.forEach((seat) => link.send({ type: "throw", seat, state: message.view.state }));
    },
  });
  window.link = link;
}
