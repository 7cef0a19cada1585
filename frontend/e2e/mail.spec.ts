import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { test as base, button, expect, expectAccessible, post } from "./hall";
import { serve } from "./server";

/** As much SMTP as it takes to accept a letter. */
async function receive(socket: Socket, letters: string[]) {
  let letter: string[] | null = null;
  socket.write("220 Ready\r\n");
  for await (const line of createInterface({ input: socket, crlfDelay: Infinity })) {
    if (letter && line !== ".") {
      letter.push(line);
      continue;
    }
    if (letter) letters.push(letter.join("\n"));
    letter = /^data$/i.test(line) ? [] : null;
    socket.write(letter ? "354 Go on\r\n" : /^quit$/i.test(line) ? "221 Bye\r\n" : "250 OK\r\n");
  }
}

const letters: string[] = [];
const linkIn = (letter: string) => letter.match(/^http\S+$/m)[0];

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const mailbox = createServer((socket) => receive(socket, letters)).listen(0, "127.0.0.1");
    await once(mailbox, "listening");
    const { url, stop } = await serve((url) => ({
      CARDHALL_PUBLIC_URL: url,
      CARDHALL_MAIL_URL: `smtp://127.0.0.1:${mailbox.address().port}`,
    }));
    await use(url);
    await stop();
    mailbox.close();
  },
});

test("an address is confirmed, mail of turns stopped, and a forgotten password reset, by links in the mail", {
  tag: "@slow",
}, async ({ page, context }) => {
  const account = { username: "Forgetful", email: "forgetful@example.org", password: "plum tree lantern" };
  await page.request.get("/api/v1/session");
  await post(page, "/_allauth/browser/v1/auth/signup", account);
  await page.goto("/account");
  await expect(page.getByText("Not confirmed yet.")).toBeVisible();
  await expect.poll(() => letters).toHaveLength(1);
  await page.goto(`${linkIn(letters.pop())}.`);
  await button(page, "Confirm this address").dblclick();
  await expect(page.getByText(/is confirmed for the account .?Forgetful/)).toBeVisible();
  await expectAccessible(page);

  await page.goto("/account");
  const wanted = page.getByRole("switch", { name: "Email me" });
  await Promise.all([page.waitForResponse("**/email/turns"), wanted.click()]);
  const table = { game: "sevens", size: 3, turn_seconds: 86_400 };
  const path = `/api/v1/tables/${(await (await post(page, "/api/v1/tables", table)).json()).code}`;
  for (const level of ["easy", "easy"]) await post(page, `${path}/bots`, { level });
  await post(page, `${path}/start`, {});
  await expect.poll(() => letters).toEqual([expect.stringContaining("Subject: It's your turn")]);
  await page.goto(letters.pop().match(/^http\S+stop-mail\S+$/m)[0]);
  await expect(page.getByText("They are turned off.")).toBeVisible();
  expect(await (await page.request.get("/api/v1/me/account")).json()).toMatchObject({ turn_mail: false });
  await context.clearCookies();
  await page.evaluate(() => localStorage.clear());

  await page.goto("/forgot-password");
  await page.getByLabel("Email").fill(account.email);
  await expectAccessible(page);
  await button(page, "Send the link").click();
  await expect(page.getByText("a link is on its way")).toBeVisible();
  await expect.poll(() => letters).toHaveLength(1);
  expect(letters[0]).toContain(`To: ${account.email}`);

  await page.goto(linkIn(letters[0]));
  await expect(page.getByText(/For the account .?Forgetful/)).toBeVisible();
  await page.getByLabel("New password", { exact: true }).fill("quiet river stones");
  await button(page, "Change password").click();
  await page.getByLabel("Username").fill(account.username);
  await page.getByLabel("Password", { exact: true }).fill("quiet river stones");
  await page.getByRole("main").getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("link", { name: "Account" })).toBeVisible();
});
