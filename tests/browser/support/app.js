// The real binary, on a computer of its own: a fresh data folder, and no STUN server.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Inbox, PATIENCE_MS } from "./inbox.js";
import { houserulesPath } from "./programs.js";

const NETWORK = ["--bind", process.env.TABLE_ADDRESS ?? "127.0.0.1", "--stun", "none"];

/** Asks again and again until the answer is truthy, and returns it. */
export async function until(ask) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    assert.ok(Date.now() < deadline, `never true: ${ask}`);
    await sleep(25);
  }
}

/** A running `host` or `join`, whose items are its JSON events. */
class Process extends Inbox {
  stderr = "";
  #child;
  #closed;

  constructor(args, env) {
    super();
    this.#child = spawn(houserulesPath(), [...args, ...NETWORK, "--json"], { env });
    this.#closed = once(this.#child, "close").then(([code]) => this.add({ event: "exit", code, stderr: this.stderr }));
    this.#child.stderr.on("data", (text) => (this.stderr += text));
    createInterface(this.#child.stdout).on("line", (line) => this.add(JSON.parse(line)));
  }

  say(line) {
    this.#child.stdin.write(`${line}\n`);
  }

  closeStdin() {
    this.#child.stdin.end();
  }

  signal(name) {
    this.#child.kill(name);
  }

  kill() {
    this.signal("SIGKILL");
    return this.#closed;
  }

  events(event) {
    return this.all.filter((item) => item.event === event);
  }

  /** The first invite to a seat. Invites come in any order. */
  invite(seat) {
    return until(() => this.events("invite").find((invite) => invite.seat === seat));
  }

  /** Waits for the game's end and a clean exit. */
  async ranking() {
    const { code } = await until(() => this.events("exit")[0]);
    assert.equal(code, 0, this.stderr);
    assert.equal(this.events("over").length, 1);
    return this.events("over")[0].ranking;
  }
}

export class Computer {
  #home = mkdtempSync(join(tmpdir(), "houserules-"));
  #processes = [];
  // Under Cargo's variables the app would take the checkout's rules folder.
  #env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("CARGO_"))),
    HOUSERULES_HOME: this.#home,
    HOUSERULES_NO_PUBLIC_STUN: "1",
  };

  /** `t` is a test, or anything else with an `after`. */
  constructor(t) {
    t.after(async () => {
      await Promise.all(this.#processes.map((running) => running.kill()));
      rmSync(this.#home, { recursive: true });
    });
  }

  write(path, text) {
    const file = join(this.#home, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  /** `options` is split at spaces, and `more` is not. */
  host(options, ...more) {
    return this.#start("host", ...options.split(" "), ...more);
  }

  join(invite) {
    return this.#start("join", invite, "--bot", "random");
  }

  /** The one saved game, if it has begun. */
  get save() {
    const saves = readdirSync(this.#home, { recursive: true }).filter((path) => path.endsWith(".save"));
    assert.ok(saves.length <= 1, `one game, one file: ${saves}`);
    return saves[0] && join(this.#home, saves[0]);
  }

  /** The saved game's steps, and its last position. */
  async replay() {
    const args = ["replay", await until(() => this.save), "--json"];
    const { stdout } = await promisify(execFile)(houserulesPath(), args, { env: this.#env, maxBuffer: 2 ** 28 });
    const steps = stdout.trim().split("\n").map((line) => JSON.parse(line));
    return { ...steps.pop(), steps };
  }

  #start(...args) {
    this.#processes.push(new Process(args, this.#env));
    return this.#processes.at(-1);
  }
}
