import { readFileSync } from "node:fs";
import { button, expect, test } from "./hall";

// `make gallery` picks these positions, which are the hardest to fit on a screen.
const POSITIONS = JSON.parse(readFileSync(new URL("../fixtures/positions.json", import.meta.url), "utf8"));

const LANGUAGES = JSON.parse(readFileSync(new URL("../src/locales/languages.json", import.meta.url), "utf8"));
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
    `.table-head > :not(.table-read-out), .plate-face, .plate-name, .plate-score, .plate-role, .bubble, .laid > *, .table-middle > :not(dialog),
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
  // Above a replay's controls, a short screen is meant to scroll rather than shrink the cards.
  for (const box of all(".table-screen, main:not(:has(.replay-foot)), .seats, .hand"))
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

/** In the page: stands in for the server, with each position as a match, and gives the test `show` and `laidOut`. */
function servePositions({ positions, settings }) {
  const KEY = "cardhall.settings";
  localStorage[KEY] = JSON.stringify({ speed: "instant", automatic: { "durak/pass": false }, ...settings });

  const fromServer = fetch;
  window.fetch = async (request) => {
    const { pathname, searchParams } = new URL(request.url);
    const [, name, part] = pathname.match(/\/matches\/([^/]+)\/?(.*)/) ?? [];
    if (!name) return fromServer(request);
    const { match, log, hint, hands } = positions[name];
    match.hints_allowed = true;
    const entries = log.filter(({ seq, deal }) => deal === match.deal && seq > searchParams.get("after"));
    const layDowns = match.legal_moves.filter(({ type }) => type === "lay_down");
    const answers = {
      log: { results: entries },
      frames: { results: entries.map((entry) => ({ entry, match, hands })) },
      hint: { ...hint, step: match.step },
      preview: { options: [layDowns, layDowns], reason: null },
    };
    return Response.json(answers[part] ?? match);
  };
  let stream: EventTarget;
  window.EventSource = class extends EventTarget {
    constructor() {
      super();
      stream = this;
    }
    close() {
      stream = undefined;
    }
  };

  const find = (selector) => document.querySelector(selector);
  async function until(done) {
    for (let tries = 0; !done(); tries++) {
      if (tries > 2000) throw new Error(`${location.pathname} never came to ${done}`);
      await new Promise((resume) => setTimeout(resume, 5));
    }
  }
  const tipsSeen = () => JSON.parse(localStorage[KEY]).tipsSeen;
  function setTipsSeen(tipsSeen) {
    localStorage[KEY] = JSON.stringify({ ...JSON.parse(localStorage[KEY]), tipsSeen });
    dispatchEvent(new StorageEvent("storage", { key: KEY }));
  }

  /** A size is measured in one frame and drawn in the next, so this waits for a frame in which nothing changes. */
  window.laidOut = async () => {
    await document.fonts.ready;
    let changes = 0;
    const observer = new MutationObserver(() => changes++);
    observer.observe(document.body, { subtree: true, attributes: true, childList: true });
    await new Promise(requestAnimationFrame);
    do {
      changes = 0;
      await new Promise(requestAnimationFrame);
    } while (changes);
    observer.disconnect();
  };

  /** Each new step brings the next tip, so this goes through them all. It returns those before the longest. */
  async function tipsBeforeLongest(match) {
    const lengths = [];
    while (find(".tip")) {
      lengths.push(find(".tip").textContent.length);
      await until(() => stream);
      const data = JSON.stringify({ ...match, step: match.step + lengths.length });
      stream.dispatchEvent(new MessageEvent("match", { data }));
      await until(() => tipsSeen().length === lengths.length).then(laidOut);
    }
    return lengths.length ? tipsSeen().slice(0, lengths.indexOf(Math.max(...lengths))) : null;
  }

  /** Opens a position as a replay if it has every hand, and otherwise in play, with its hint or its longest tip. */
  window.show = async (name) => {
    const [position, before] = [positions[name], find(".table")];
    const { match, hint, hands } = position;
    setTipsSeen(position.skippedTips ?? []);
    history.pushState(null, "", hands ? `/replay/${name}?seq=${match.seq}` : `/matches/${name}`);
    await until(() => !before?.checkVisibility());
    await until(() => find(`main[data-seq="${match.seq}"] .table`)?.checkVisibility());
    if (hint) find('[aria-keyshortcuts="H"]').click();
    else if (!hands && position.skippedTips === undefined) {
      position.skippedTips = await tipsBeforeLongest(match);
      setTipsSeen(position.skippedTips ?? []);
    }
    await until(() => (hint ? find(".hint-line") : !position.skippedTips || find(".tip"))).then(laidOut);
  };
}

async function openGallery(page, settings = {}) {
  await page.addInitScript(servePositions, { positions: POSITIONS, settings });
  await page.goto("/credits");
  await expect(page.locator("h1")).toBeVisible();
}

for (const language of Object.keys(LANGUAGES))
  for (const large of [false, true])
    test(`the worst positions fit every screen: ${language}${large ? ", large cards" : ""}`, {
      tag: "@slow",
    }, async ({ page }) => {
      test.slow();
      await openGallery(page, { language, large });
      // Only boxes are measured, and painting them would take a third of the time.
      if (!process.env.SHOTS)
        await page.evaluate(() => document.body.style.setProperty("visibility", "hidden"));
      const found = [];
      for (const screen of SCREENS) {
        const [width, height] = screen.split("x").map(Number);
        await page.setViewportSize({ width, height });
        async function check(name: string) {
          for (const fault of await page.evaluate(faults)) found.push(`${screen} ${name}: ${fault}`);
          const file = `${language}${large ? "-large" : ""}-${screen}-${name}.png`;
          if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${file}` });
        }
        for (const name of Object.keys(POSITIONS)) {
          await page.evaluate((name) => show(name), name);
          await check(name);
          if (name === "cheat-hoard")
            await page.evaluate(selectLastCards).then(() => check(`${name}-selected`));
          if (await page.evaluate(previewLayDown)) await check(`${name}-preview`);
        }
      }
      expect(found).toEqual([]);
    });

async function selectLastCards() {
  for (const card of [...document.querySelectorAll(".hand-card")].slice(-3)) {
    card.click();
    await laidOut();
  }
}

async function previewLayDown() {
  const selectForMe = document.querySelector('[data-game="liverpool"] .prompt .button');
  if (!selectForMe) return false;
  selectForMe.click();
  while (!document.querySelector("[data-preview]")) await laidOut();
  return true;
}

test("with large cards on a small phone, melds and faces grow and six totals are whole", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await openGallery(page);
  await page.evaluate(() => show("liverpool-six"));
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
