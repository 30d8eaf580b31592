// `battleship-server check`, on relays that take more than Rust to start.
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { SERVER, startServer, startStockRelay } from "../support/relay.js";

const check = async (url, env) => (await promisify(execFile)(SERVER, ["check", url, "--speed", "1000"], { env })).stdout;

test("a relay by other makers will do, but for games that outgrow its events", async () => {
  const relay = await startStockRelay();
  const report = await check(relay.url);
  expect(report.match(/^limit: .*/gm)).toEqual([expect.stringMatching(/a long game with a large fleet.*280 characters/)]);
  expect(report).toContain("This relay will do, within the limits above.");
  await relay.stop();
});

test("a relay that refuses nearly every event will not do", async () => {
  const server = await startServer({ eventsPerMinute: 4 });
  await expect(check(server.relayUrl)).rejects.toThrow(/does not keep up with live play.*rate-limited/);
  await server.stop();
});

test("a relay behind TLS will do only if its certificate is trusted", async () => {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => test.info().outputPath(name));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=relay -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
  const server = await startServer();
  const forward = (socket) => pipeline(socket, connect(server.port, "127.0.0.1"), socket, () => socket.destroy());
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, forward).listen(0, "127.0.0.1");
  await once(proxy, "listening");

  const url = `wss://127.0.0.1:${proxy.address().port}/relay`;
  await expect(check(url, {})).rejects.toThrow(/certificate/);
  expect(await check(url, { SSL_CERT_FILE: cert })).toContain("This relay will do.");
  proxy.close();
  await server.stop();
});
