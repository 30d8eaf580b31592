// Relays on this machine: the project's own server, and one that others wrote.
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "./host.js";

export const SERVER = process.env.BATTLESHIP_SERVER ?? join(ROOT, "target/server-dev/battleship-server");
const STOCK_PYTHON = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "battleship-tools/stock-relay/bin/python");
// A test plays a whole game in a few seconds.
const EVENTS_PER_MINUTE = "100000";

const running = new Set();
const scratchFolders = [];
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

function scratchFolder() {
  scratchFolders.push(mkdtempSync(join(tmpdir(), "battleship-relay-")));
  return scratchFolders.at(-1);
}

function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((file) => readFileSync(join(file.parentPath, file.name), "latin1")).join("");
}

/** Runs a program until it says which port it listens on. `end(signal)` waits until it has gone. */
async function launch(program, args, remedy) {
  if (!existsSync(program)) throw new Error(`${program} is missing. Run: ${remedy}`);
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
  running.add(child);
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  const gone = new Promise((resolve) => child.on("close", resolve)).then(() => running.delete(child));
  const port = await new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).on("line", (line) => {
      const listening = /^Listening on .*:(\d+)\/?$/.exec(line);
      if (listening) resolve(Number(listening[1]));
    });
    child.on("error", reject);
    gone.then(() => reject(new Error(`${program} did not start: ${complaints}`)));
  });
  const end = async (signal) => {
    child.kill(signal);
    await gone;
  };
  return { port, end };
}

/**
 * `url` is the page's address and `relayUrl` the socket's. Without `site` there is only a relay.
 * Give the `port` and `data` of an earlier server to restart it.
 */
export async function startServer({ site, port: wanted = 0, data = scratchFolder(), eventsPerMinute = EVENTS_PER_MINUTE } = {}) {
  const args = ["--listen", `127.0.0.1:${wanted}`, "--data", data, "--events-per-minute", String(eventsPerMinute)];
  const remedy = "cargo build --package battleship-server --profile server-dev";
  const { port, end } = await launch(SERVER, site ? [...args, "--site", site] : args, remedy);
  return {
    url: `http://127.0.0.1:${port}/`,
    relayUrl: `ws://127.0.0.1:${port}/relay`,
    port,
    data,
    stored: () => contentsOf(data),
    stop: () => end("SIGTERM"),
    kill: () => end("SIGKILL"),
  };
}

/** The relay of PyPI's nostr-relay. `url` is its socket's address. */
export async function startStockRelay() {
  const script = join(ROOT, "tests/e2e/support/stock_relay.py");
  const { port, end } = await launch(STOCK_PYTHON, [script], "scripts/test --full");
  return { url: `ws://127.0.0.1:${port}`, port, stop: () => end("SIGTERM") };
}

/** For `page.evaluate`: whether the page can open a socket to a relay, and is answered. */
export const reachesRelay = (url) =>
  new Promise((resolve) => {
    const socket = new WebSocket(url);
    socket.onopen = () => socket.send(JSON.stringify(["REQ", "probe", { "#d": ["0".repeat(64)] }]));
    socket.onmessage = ({ data }) => resolve(JSON.parse(data)[0] === "EOSE");
    socket.onerror = socket.onclose = () => resolve(false);
  });
