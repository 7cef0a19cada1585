import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";

export const root = path.join(import.meta.dirname, "../..");
export const program = (name: string) => path.join(root, ".venv/bin", name);

/** The tests must never reach a database or broker that the developer's shell happens to name. */
export const environment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(DATABASE_URL|REDIS_URL|CARDHALL_.*)$/.test(name)),
);

const BACKEND = path.join(root, "backend");
const DATABASE = "cardhall.sqlite3";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts the real server on a new data folder, with the rig beside it. `settings` is given its address. */
export async function serve(settings = (_url: string) => ({})) {
  const [port, rigPort] = await Promise.all([freePort(), freePort()]);
  const data = mkdtempSync(path.join(tmpdir(), "cardhall-e2e-"));
  copyFileSync(process.env.E2E_MIGRATED, path.join(data, DATABASE));
  const url = `http://127.0.0.1:${port}`;
  let halt: () => Promise<unknown>;
  const stop = async () => {
    await halt();
    rmSync(data, { recursive: true, force: true });
  };
  async function start() {
    const server = spawn(
      program("python"),
      ["-m", "tests.rig", rigPort, "serve", "--port", port, "--data", data].map(String),
      {
        cwd: BACKEND,
        env: { ...environment, CARDHALL_RATE_LIMITS: "off", ...settings(url) },
        stdio: ["ignore", "ignore", "inherit"],
      },
    );
    const exited = once(server, "exit");
    halt = () => Promise.all([exited, server.kill()]);
    const deadline = Date.now() + 120_000;
    while (!(await fetch(`${url}/healthz`).catch(() => null))?.ok) {
      if (server.exitCode !== null || Date.now() > deadline) {
        await stop();
        throw new Error("cardhall serve did not start");
      }
      await pause(100);
    }
  }
  await start();
  // `halt` keeps the data, so that `start` can bring the same hall back.
  return { url, rig: `http://127.0.0.1:${rigPort}`, data, stop, start, halt: () => halt() };
}

/** The server that most tests share. */
export default async function setUp() {
  const ask = ["-c", "from tests.stack import migrated_sqlite; print(migrated_sqlite())"];
  process.env.E2E_MIGRATED = execFileSync(program("python"), ask, { cwd: BACKEND, encoding: "utf8" }).trim();
  const { url, rig, data, stop } = await serve();
  Object.assign(process.env, { E2E_URL: url, E2E_RIG: rig, E2E_DATA: data });
  return stop;
}
