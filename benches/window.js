// Times the real window under Xvfb: node benches/window.js PATH_TO_HOUSERULES
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [WIDTH, HEIGHT] = [1280, 800];
const binary = path.resolve(process.argv[2]);
const home = fs.mkdtempSync(path.join(os.tmpdir(), "houserules-"));
const screen = ["-screen", "0", `${WIDTH}x${HEIGHT}x24`];
const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-fbdir", home, ...screen], { stdio: ["ignore", "pipe", "ignore"] });
const display = `:${String((await once(server.stdout, "data"))[0]).trim()}`;
const env = { PATH: process.env.PATH, HOME: os.homedir(), DISPLAY: display, HOUSERULES_HOME: home, HOUSERULES_NO_PUBLIC_STUN: "1" };
const frameBuffer = fs.openSync(path.join(home, "Xvfb_screen0"), "r");

/**
 * How many colours a row of the screen has.
 * @param {number} row
 * @returns {number}
 */
function colours(row) {
  const pixels = new Uint32Array(WIDTH);
  fs.readSync(frameBuffer, pixels, 0, WIDTH * 4, fs.fstatSync(frameBuffer).size - (HEIGHT - row) * WIDTH * 4);
  return new Set(pixels).size;
}

/**
 * @param {() => boolean} happened
 * @returns {Promise<number>} milliseconds until it has
 */
async function timeUntil(happened) {
  const began = performance.now();
  while (!happened()) await sleep(1);
  return performance.now() - began;
}

/**
 * @param {string} what
 * @param {number[]} times
 */
function report(what, times) {
  times.sort((a, b) => a - b);
  console.log(`${what}: median ${times[times.length >> 1].toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms of ${times.length}`);
}

/** @param {string[]} options */
async function launch(options) {
  await timeUntil(() => colours(300) === 1);
  const app = spawn(binary, options, { env, stdio: "ignore" });
  return { app, firstFrame: await timeUntil(() => colours(300) > 10) };
}

/**
 * Watches a window that nobody touches.
 * @param {string} what
 * @param {number | undefined} pid
 */
async function idle(what, pid) {
  const status = () => fs.readFileSync(`/proc/${pid}/status`, "utf8");
  const wakes = () => Number(/^voluntary_ctxt_switches:\s*(\d+)/m.exec(status())?.[1]);
  await sleep(6000);
  const before = wakes();
  await sleep(10_000);
  const peak = Number(/VmHWM:\s*(\d+)/.exec(status())?.[1]) / 1024;
  console.log(`${what}: the window's thread woke ${wakes() - before} times in 10 idle seconds; peak memory ${peak.toFixed(0)} MB`);
}

const starts = [];
for (let run = 0; run < 7; run++) {
  const { app, firstFrame } = await launch([]);
  starts.push(firstFrame);
  if (run === 0) await idle("Lobby", app.pid);
  app.kill();
}
report("Start to first frame", starts);

const script = path.join(home, "rules", "ghana.rhai");
const ghana = fs.readFileSync(new URL("../rules/ghana.rhai", import.meta.url), "utf8");
const { app } = await launch(["play", "ghana", "--seats", "human,normal,normal,normal,normal,normal", "--seed", "1"]);
execFileSync("xdotool", ["search", "--name", "House Rules", "windowfocus"], { env });
for (let press = 0; press < 40; press++) execFileSync("xdotool", ["key", "space", "sleep", "0.5"], { env });
await sleep(30_000);
const save = path.join(home, "saves", fs.readdirSync(path.join(home, "saves"))[0]);
const reloads = [];
for (let edit = 0; edit < 21; edit++) {
  const size = fs.statSync(save).size;
  fs.writeFileSync(script, `${ghana}// ${edit}\n`);
  // A change of rules is written to the save as it comes into force.
  reloads.push(await timeUntil(() => fs.statSync(save).size > size + ghana.length));
  await sleep(400);
}
report("Save to new rules in force", reloads);
await idle("Six at Ghana Ludo", app.pid);
app.kill();
server.kill();
await once(server, "exit");
fs.rmSync(home, { recursive: true });
