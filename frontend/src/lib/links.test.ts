import { expect, test } from "vitest";
import { tidyPath } from "./links";

const ID = "4096f83c-e552-4f2d-9d2a-df9cf4754764";
const LINKS = [
  "/",
  "/t/KMNP34WX",
  `/replay/${ID}`,
  `/matches/${ID}/review/12`,
  "/daily/sevens/2031-03-14",
  "/daily/sevens",
];

test.each(["", ".", "),", "!!", "。快来", "、よろしく", "؟", "🙂", "’s"])(
  "what is glued on is dropped: %s",
  (glued) => {
    expect(LINKS.map((link) => tidyPath(link + encodeURI(glued)))).toEqual(LINKS);
  },
);

test("a code with gaps, a username and a wrong date are left for the server to judge", () => {
  for (const path of ["/t/KMNP%2034WX", "/t/KMNP-34WX", "/players/%E7%8E%8B%20Jr.", "/daily/sevens/2031-3-4"])
    expect(tidyPath(path)).toBe(path);
});
