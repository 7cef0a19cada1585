import { createHash } from "node:crypto";
import { becomeGuest, button, expect, expectAccessible, phone, rig, run, test, visit } from "./hall";

test("a finished match is in Progress by its old addresses, replays, verifies, and is shared and withdrawn", async ({
  page,
  browser,
}) => {
  const seats = [await becomeGuest(page), "medium", "medium", "medium"];
  const id = await rig({ game: "sevens", seats, play_until: { deal: 99 } });
  const match = await (await page.request.get(`/api/v1/matches/${id}`)).json();

  const accuracy = async () => (await (await page.request.get("/api/v1/matches")).json()).results[0].accuracy;
  await expect.poll(accuracy).not.toBeNull();

  await page.goto("/history/statistics?game=durak");
  await expect(page).toHaveURL("/progress?game=durak");
  await expect(page.getByLabel("Game").getByRole("option")).toHaveText(["Sevens"]);
  await expect(page.getByRole("region", { name: "Accuracy" })).toContainText(/\d+In your last match/);
  const figures = page.getByRole("region", { name: "Scores" });
  await expect(figures.getByRole("row", { name: /Medium/ })).toContainText(String(match.totals[0]));
  await expectAccessible(page);
  await visit(page, "/history?game=liverpool");
  await expect(page).toHaveURL("/progress/matches?game=liverpool");
  await expect(page.getByText("Nothing played yet")).toBeVisible();
  await page.getByLabel("Game").selectOption("Sevens");
  await expect(page.getByRole("listitem")).toContainText(`${match.totals[0]} chips`);
  await expect(page.getByRole("listitem")).toContainText(/Accuracy \d+/);
  await expect(page.getByRole("img", { name: `Place ${match.places[0]} of 4` })).toBeVisible();
  await expectAccessible(page);

  const shows = (seq: number) => expect(page.locator("main")).toHaveAttribute("data-seq", String(seq));
  await page.getByRole("link", { name: "Result" }).click();
  await page.getByRole("link", { name: "Replay" }).click();
  await shows(1);
  await button(page, "Step forward").click();
  await page.keyboard.press("ArrowRight");
  await shows(3);
  await expectAccessible(page);
  await page.getByLabel("Jump to a deal").selectOption("8");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Deal 8");
  await button(page, "Step back").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Deal 7");
  await button(page, "Play back").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Deal 8");
  await page.getByRole("slider").press("End");
  await shows(match.seq);
  await expect(page).toHaveURL(`/replay/${id}?seq=${match.seq}`);
  await page.reload();
  await shows(match.seq);

  await button(page, "Record").click();
  const seed = await page.getByRole("definition").last().innerText();
  expect(createHash("sha256").update(seed, "hex").digest("hex")).toBe(match.commitment);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the record").click(),
  ]);
  expect(run("cardhall", ["verify", await download.path()])).toBe("ok");
  await button(page, "Close").click();

  await button(page, "Share").click();
  await button(page, "Make a link").click();
  const stranger = await (await browser.newContext(phone)).newPage();
  await stranger.goto(await page.getByLabel("Link to the replay").inputValue());
  await expect(stranger.getByRole("list", { name: "Players" }).locator(".card-row .card")).toHaveCount(39);
  await expect(stranger.locator(".table-open .card")).toHaveCount(13);
  expect((await stranger.locator(".table-middle").boundingBox()).height).toBeGreaterThan(150);
  await expect(button(stranger, "Share")).toHaveCount(0);
  await button(page, "Stop sharing").click();
  await expect(button(page, "Make a link")).toBeVisible();
  await stranger.reload();
  await expect(stranger.getByText("This replay is not shared")).toBeVisible();
  await stranger.close();
});
