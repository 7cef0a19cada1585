import { button, expect, test } from "./hall";

const SCREENS = ["320x568", "360x640", "375x553", "667x331", "768x1024", "1280x800", "1920x1080"];

/** In the page: what overlaps, is cut off, or scrolls with no sign of it. */
function faults() {
  const found = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const name = (part) =>
    part.matches(".card")
      ? "a card"
      : `${part.className} "${(part.ariaLabel ?? part.textContent).slice(0, 20)}"`;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const meet = (a, b) => {
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return { left, right, top, bottom, width: right - left, height: bottom - top };
  };
  const parts = all(
    `.table-head > :not(.table-survey), .plate-face, .plate-name, .plate-score, .plate-role, .bubble, .laid > *, .table-middle > :not(dialog),
     .prompt > p, .prompt-question > *, .hand-card .card, .action-bar .button`,
  ).map((part) => {
    const box = part.getBoundingClientRect();
    const scroller = part.closest("[data-more]")?.getBoundingClientRect();
    const shown = scroller ? meet(box, { ...screen, top: scroller.top, bottom: scroller.bottom }) : box;
    const inside = meet(shown, screen);
    if (inside.width < shown.width - 1 || (!scroller && inside.height < shown.height - 1))
      found.push(`cut off: ${name(part)}`);
    return { part, shown, inHand: !!part.closest(".hand") };
  });
  for (const [place, a] of parts.entries())
    for (const b of parts.slice(place + 1)) {
      const { width, height } = meet(a.shown, b.shown);
      if (width > 2 && height > 2 && !(a.inHand && b.inHand))
        found.push(`${name(a.part)} overlaps ${name(b.part)}`);
    }
  for (const box of all(".table-screen, main, .seats, .hand"))
    if (
      getComputedStyle(box).overflowY === "auto" &&
      box.scrollHeight > box.clientHeight + 1 &&
      !box.dataset.more
    )
      found.push(`scrolls with no sign: ${name(box)}`);
  for (const box of all(".button, .plate-score, .plate-role, .meld-outline, .meld"))
    if (box.scrollWidth > box.clientWidth + 2) found.push(`too narrow: ${name(box)}`);
  for (const sheet of all(".score-sheet"))
    if (sheet.offsetWidth > sheet.parentElement.offsetWidth + 1) found.push("the score sheet is too wide");
  if (document.querySelector(".action-bar-moves") && !all(".prompt-question b").length)
    found.push("nothing is asked");
  const [piles, middle] = [".piles", ".table-middle"].map((part) =>
    document.querySelector(part)?.getBoundingClientRect(),
  );
  if (
    all('[data-game="liverpool"][data-layout="upright"]').length &&
    (piles.height < 40 || middle.width < innerWidth - 20)
  )
    found.push("the piles are not the centre of the table");
  for (const spread of all(".spread-cards"))
    if (!spread.querySelector(".card-index").checkVisibility()) found.push(`blank: ${name(spread)}`);
  // A selected card rises, and has a ring of 4.5 pixels.
  const corners = all(".hand-card .card-index").map((corner) => corner.getBoundingClientRect());
  for (const selected of all('.hand-card[aria-pressed="true"] .card')) {
    const { top, left, right } = selected.getBoundingClientRect();
    const behind = corners.filter(
      (corner) => corner.top < top - 15 && corner.right > left && corner.left < right,
    );
    if (behind.some(({ bottom }) => bottom > top - 4))
      found.push("a selected card hides the corner behind it");
  }
  for (const { offsetWidth, offsetHeight } of all(".hand-card"))
    if (Math.min(offsetWidth, offsetHeight) < 24) found.push("a card in the hand is too small to tap");
  return [...new Set(found)];
}

for (const language of ["en", "zh"])
  for (const large of [false, true])
    test(`the worst positions fit every screen: ${language}${large ? ", large cards" : ""}`, {
      tag: language === "en" && !large ? [] : "@slow",
    }, async ({ page }) => {
      test.slow();
      await page.addInitScript(
        (settings) => localStorage.setItem("cardhall.settings", settings),
        JSON.stringify({ language, large }),
      );
      await page.goto("/gallery");
      await expect(page.getByRole("list", { name: "Positions" })).toBeVisible();
      const names = await page.getByRole("list", { name: "Positions" }).getByRole("link").allTextContents();
      const found = [];
      for (const screen of SCREENS) {
        const [width, height] = screen.split("x").map(Number);
        await page.setViewportSize({ width, height });
        for (const name of names) {
          await page.evaluate(show, name);
          const check = async (state) => {
            for (const fault of await page.evaluate(faults))
              found.push(`${screen} ${name}${state}: ${fault}`);
            if (process.env.SHOTS)
              await page.screenshot({
                path: `${process.env.SHOTS}/${language}${large ? "-large" : ""}-${screen}-${name}${state}.png`,
              });
          };
          await check("");
          if (name === "cheat-hoard") await page.evaluate(selectLastCards).then(() => check("-selected"));
          if (await page.evaluate(previewLayDown)) await check("-preview");
        }
      }
      expect(found).toEqual([]);
    });

/** In the page: goes to a position, and waits until it is laid out. */
async function show(name) {
  const before = document.querySelector(".table");
  history.pushState(null, "", `/gallery/${name}`);
  while (
    [null, before].includes(document.querySelector(".table")) ||
    !document.querySelector(".table").checkVisibility()
  )
    await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
}

async function selectLastCards() {
  for (const card of [...document.querySelectorAll(".hand-card")].slice(-3)) {
    card.click();
    await new Promise(requestAnimationFrame);
  }
}

async function previewLayDown() {
  const selectForMe = document.querySelector('[data-game="liverpool"] .prompt .button');
  selectForMe?.click();
  while (selectForMe && !document.querySelector("[data-preview]")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return !!selectForMe;
}

test("with large cards on a small phone, melds and faces grow and six totals are whole", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await page.goto("/gallery/liverpool-six");
  const heights = () =>
    Promise.all(
      [".seats .meld", ".seats .face"].map((part) =>
        page
          .locator(part)
          .first()
          .evaluate((each) => each.offsetHeight),
      ),
    );
  const before = await heights();
  await page.evaluate(() => document.documentElement.toggleAttribute("data-large"));
  for (const [place, height] of (await heights()).entries())
    expect(height).toBeGreaterThan(before[place] * 1.08);

  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("button", { name: "Scores" }).click();
  const cut = (boxes) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent);
  await expect(page.locator(".score-sheet tfoot td").first()).toHaveText(/^\d{3}$/);
  expect(await page.$$eval(".dialog-body, .score-sheet td", cut)).toEqual([]);
});
