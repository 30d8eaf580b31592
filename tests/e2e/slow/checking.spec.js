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

const check = async (url, env) => (await promisify(execFile)(SERVER, ["check", url], { env })).stdout;

test("a stock relay will do", async () => {
  const relay = await startStockRelay();
  expect(await check(relay.url)).toContain("This relay will do.");
  await relay.stop();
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
