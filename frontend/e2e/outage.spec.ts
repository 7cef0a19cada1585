import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import { test as base, becomeGuest, button, card, expect, fromServer, post, settled } from "./hall";
import { environment, program, root } from "./server";

const test = base.extend<{ deployment: { url: string; order: (line: string) => Promise<string> } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  deployment: async ({}, use) => {
    const remote = spawn(program("python"), ["-m", "tests.chaos.remote"], {
      cwd: path.join(root, "backend"),
      env: environment,
      stdio: ["pipe", "pipe", "inherit"],
    });
    const exited = once(remote, "exit");
    const lines = createInterface(remote.stdout)[Symbol.asyncIterator]();
    const answer = async () => (await lines.next()).value;
    const order = (line: string) => {
      remote.stdin.write(`${line}\n`);
      return answer();
    };
    await use({ url: await answer(), order });
    remote.stdin.end();
    await exited;
  },
  baseURL: ({ deployment }, use) => use(deployment.url),
});

test("with the database away the table waits, and recovers by itself", {
  tag: ["@slow", "@deployed"],
}, async ({ page, deployment }) => {
  const trouble = page.getByText("Reconnecting…");
  const refused = () => page.waitForResponse((response) => response.status() === 503);
  await becomeGuest(page);
  const started = await post(page, "/api/v1/matches", { game: "sevens", bots: ["easy", "easy", "easy"] });
  await page.goto(`/matches/${(await started.json()).id}`);

  for (const fault of ["restart PostgreSQL", "freeze PostgreSQL"]) {
    const match = await settled(page);
    const [move] = match.legal_moves;
    await deployment.order(fault);
    await Promise.all([refused(), (move.card ? card(page, move.card) : button(page, "Knock")).click()]);
    await expect(trouble).toBeVisible();
    await deployment.order("mend");
    await expect(trouble).toBeHidden();
    await expect.poll(async () => (await fromServer(page)).seq).toBeGreaterThan(match.seq);
  }

  const match = await settled(page);
  const { results } = await fromServer(page, "/log");
  expect(results.filter(({ seat }) => seat === 0)).toHaveLength(2);

  await deployment.order("restart PostgreSQL");
  await Promise.all([refused(), page.reload()]);
  const history = await page.context().newPage();
  await history.goto("/history");
  for (const tab of [page, history]) await expect(tab.getByText("Back in a moment")).toBeVisible();
  await deployment.order("mend");
  await expect(page.locator("main")).toHaveAttribute("data-seq", String(match.seq));
  await expect(history.getByRole("link", { name: "Resume" })).toBeVisible();
});
