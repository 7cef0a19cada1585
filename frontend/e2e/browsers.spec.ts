import { deal, fromMenu, gather, test } from "./friends";
import { button, expect, fromServer, hand, rig, seed, settled, sevensMove, sitDown } from "./hall";

/** In the page: does as a browser's translator does, to all text as it appears. Its language is CAPITALS. */
function translate() {
  const work = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ parentElement }) => !parentElement.closest("font, svg, [translate=no]"),
    ))
      text.replaceWith(
        Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }),
      );
  };
  new MutationObserver(() => document.body && work()).observe(document, { subtree: true, childList: true });
}

test("every screen survives translation, stays true, and keeps names and cards", { tag: "@slow" }, async ({
  page,
  friend,
}) => {
  await page.addInitScript(translate);
  const ben = await friend();
  const id = await deal(await gather("liverpool", [page, ben], { size: 4, options: { deals: 1 } }), 179, [
    page,
    ben,
  ]);
  await expect(page.getByText(/^WAITING FOR Ben$/)).toBeVisible();
  await button(ben, "Pass").click();
  await expect(page.getByText(/^BOUGHT J♠/)).toBeVisible();
  await button(page, "Draw").click();
  await hand(page).first().click();
  await button(page, /^DISCARD/).click();
  await expect(hand(page)).toHaveCount(10);
  for (const sheet of ["Scores", "Rules", "Moves so far", "Settings"]) {
    await fromMenu(page, sheet);
    await page.keyboard.press("Escape");
  }
  await ben.close();
  await rig({ match: id, play_until: { deal: 99 } });
  await expect(page.getByRole("main")).toContainText("WENT OUT");

  await sitDown(page, { game: "sevens", seed: seed(13) });
  for (let turn = 0; turn < 5; turn++) {
    await sevensMove(page).click();
    const { view } = await settled(page);
    await expect(page.locator(".sevens-pot")).toHaveText(`POT ${view.pot}`);
  }
  await page.getByRole("link", { name: "Leave the table" }).click();
  for (const name of ["Tables", "Daily", "Sevens", "Me", "Progress", "Matches", "Result", "Replay"])
    await page
      .getByRole("link", { name: new RegExp(`^${name}$`, "i") })
      .first()
      .click();
  for (let step = 0; step < 8; step++) await button(page, "Step forward").click();
  await expect(page.getByRole("main")).toHaveAttribute("data-seq", "9");
});

test("with more tabs open than a browser has connections, each one plays, and hears of the others' moves", {
  tag: "@slow",
}, async ({ page, context }) => {
  await sitDown(page, { game: "sevens", seed: seed(13) });
  const tabs = [page];
  while (tabs.length < 8) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(page.url());
    await expect(hand(tabs.at(-1))).not.toHaveCount(0);
  }
  for (const tab of [tabs[7], tabs[0]]) {
    const { seq } = await fromServer(tab);
    await sevensMove(tab).click();
    await expect(tab.getByRole("main")).not.toHaveAttribute("data-seq", String(seq));
    for (const each of [tab, tabs[0], tabs[5]]) await settled(each);
  }
});

test("a phone on its side keeps pages and dialogs clear of its notch, and suits in tips are not emoji", async ({
  page,
}) => {
  await page.setViewportSize({ width: 667, height: 331 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await page.goto("/");
  await button(page, "Settings").click();
  for (const part of [
    page.getByRole("link", { name: "Cardhall" }),
    page.locator("h1"),
    page.getByRole("dialog"),
  ])
    expect((await part.boundingBox()).x).toBeGreaterThanOrEqual(47);
  await sitDown(page, { game: "liverpool", seed: seed(179) });
  await expect(page.getByLabel("Tip")).toContainText(/9♣\uFE0E 9♥\uFE0E/);
});
