// Builds of the game outside the checkout. They share one target folder, so only the first is slow.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "./host.js";

const env = { ...process.env, CARGO_TARGET_DIR: join(ROOT, "target/outside") };

export const run = (folder, command, ...args) =>
  execFileSync(command, args, { cwd: folder, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"], maxBuffer: 1e8 });

/** Runs `work` in a new folder, and removes it afterwards. */
export async function inScratch(work) {
  const folder = mkdtempSync(join(tmpdir(), "battleship-"));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The checkout as it is now, committed or not, as a new git repository. */
export function snapshot(folder) {
  const files = run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  const deleted = run(ROOT, "git", "ls-files", "--deleted").split("\n");
  for (const file of files.filter((name) => !deleted.includes(name))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    cpSync(join(ROOT, file), join(folder, file));
  }
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--message=Snapshot");
  return folder;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program in a process group of its own. The result's `stop` ends the whole group. */
export function start(command, args, options) {
  const child = spawn(command, args, { env, detached: true, ...options });
  const ended = once(child, "exit");
  const stop = () => {
    if (child.exitCode === null) process.kill(-child.pid);
    return ended;
  };
  return { child, ended, stop };
}

/** Runs a checkout's `scripts/serve` until `work` is done. */
export async function serving(folder, port, work) {
  const { child, ended, stop } = start("scripts/serve", ["--port", String(port), "--address", "127.0.0.1"], { cwd: folder });
  let output = "";
  const listening = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => /server listening/.test((output += text)) && resolve(true));
    }
  });
  try {
    if ((await Promise.race([listening, ended])) !== true) throw new Error(output);
    await work(`http://127.0.0.1:${port}/`);
  } finally {
    await stop();
  }
}
