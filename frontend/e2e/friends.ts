import type { Page } from "@playwright/test";
import { test as base, becomeGuest, expect, post, rig, seed, watch } from "./hall";

/** `friend()` opens a page in a browser context of its own, with its own cookies, storage and network. */
export const test = base.extend<{ friend: (options?: object) => Promise<Page> }>({
  friend: async ({ browser }, use) => {
    const opened = [];
    await use(async (options) => {
      const page = await (await browser.newContext(options)).newPage();
      opened.push({ page, faults: await watch(page) });
      return page;
    });
    for (const { page } of opened) await page.context().close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

const NAMES = ["Ann", "Ben", "Cat", "Dee", "Eve"];

/** Seats the pages' players at a table, with bots in the other seats. Returns its code. */
export async function gather(game: string, pages: Page[], rules = { size: 4 }) {
  for (const [seat, page] of pages.entries()) await becomeGuest(page, NAMES[seat]);
  const [host, ...guests] = pages;
  const { code } = await (await post(host, "/api/v1/tables", { game, ...rules })).json();
  for (const page of guests) await post(page, `/api/v1/tables/${code}/join`, {});
  for (let seat = pages.length; seat < rules.size; seat++)
    await post(host, `/api/v1/tables/${code}/bots`, { level: "medium" });
  return code;
}

/** Has everyone wait at the table, starts it on a known seed, and sees them all taken to the match. */
export async function deal(code: string, number: number, pages: Page[]) {
  await Promise.all(pages.map((page) => page.goto(`/t/${code}`)));
  const id = await rig({ table: code, seed: seed(number) });
  for (const page of pages) await expect(page).toHaveURL(`/matches/${id}`);
  return id;
}

export const seatOf = (page: Page, name: string) =>
  page.getByRole("main").getByRole("listitem").filter({ hasText: name });

export const presence = (page: Page, name: string) =>
  seatOf(page, name).getByRole("img", { name: "onnected" });

export async function fromMenu(page: Page, name: string) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}
