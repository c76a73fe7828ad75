// Runs the `net_echo` example, and waits for what it and the pages report.

import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";

const PATIENCE_MS = 90_000;

/** The example's path: NET_ECHO, or else it is built. */
function build() {
  const args = ["build", "--workspace", "--example", "net_echo", "--message-format=json-render-diagnostics"];
  const lines = execFileSync("cargo", args, { encoding: "utf8", maxBuffer: 2 ** 28 }).trim().split("\n");
  return lines.map((line) => JSON.parse(line)).findLast((line) => line.executable).executable;
}

const NET_ECHO = process.env.NET_ECHO ?? build();

export class Inbox {
  all = [];
  #read = 0;
  #news = new EventEmitter();

  add(item) {
    this.all.push(item);
    this.#news.emit("item");
  }

  /** Skips ahead to the next item that has these values. */
  async next(wanted) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      while (this.#read < this.all.length) {
        const item = this.all[this.#read++];
        if (Object.entries(wanted).every(([key, value]) => item[key] === value)) return item;
      }
      await once(this.#news, "item", { signal }).catch(() => {
        throw new Error(`no ${JSON.stringify(wanted)} after ${JSON.stringify(this.all.slice(-6)).slice(0, 2000)}`);
      });
    }
  }
}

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
