// Further releases, made from the one build by changing its files and stamping it again.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, SITE, nameOf } from "./host.js";

/** The path of the file that a build knows by this name. */
export const fileOf = (folder, name) =>
  join(folder, readdirSync(folder, { recursive: true }).find((file) => nameOf(file) === name));

export const versionOf = (folder) => readFileSync(join(folder, "index.html"), "utf8").match(/name="release" content="(\w+)"/)[1];

/**
 * Makes a release under `root`, and gives its folder. `edits` maps a built file's name to a
 * function of its bytes, and `added` a file in `public/` to its text. `relays` is `BATTLESHIP_RELAYS`.
 */
export function derive(root, { edits = {}, added = {}, relays = "", address = "" } = {}) {
  const folder = join(root, "site");
  cpSync(SITE, folder, { recursive: true });
  cpSync(join(ROOT, "public"), join(root, "public"), { recursive: true });
  for (const [name, edit] of Object.entries(edits)) {
    const file = fileOf(folder, name);
    writeFileSync(file, edit(readFileSync(file)));
  }
  for (const [name, text] of Object.entries(added)) {
    for (const file of [join(folder, name), join(root, "public", name)]) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }
  const env = { TRUNK_STAGING_DIR: folder, TRUNK_SOURCE_DIR: root, TRUNK_PROFILE: "release", BATTLESHIP_RELAYS: relays, BATTLESHIP_SITE: address };
  execFileSync(join(ROOT, "target/hooks/stamp"), { env, stdio: "pipe" });
  return folder;
}

/** Edits that change every built file and not what it does, as another toolchain would. */
export function rebuilt(mark) {
  const append = (tail) => (bytes) => Buffer.concat([bytes, Buffer.from(tail)]);
  const comment = append(`\n/* ${mark} */`);
  const customSection = append([0, mark.length + 1, mark.length, ...Buffer.from(mark)]);
  const space = append(" ".repeat(mark.charCodeAt(0)));
  const byExtension = { js: comment, css: comment, wasm: customSection, json: space };
  const names = readdirSync(SITE, { recursive: true }).filter((file) => nameOf(file) !== file).map(nameOf);
  return Object.fromEntries(names.map((name) => [name, byExtension[name.split(".").at(-1)]]));
}
