import { Link } from "wouter";
import type { Entry, Match, Schemas } from "../../api/types";
import { useGame } from "../../games/registry";
import { Page } from "../../shell/Page";
import { Tip } from "../../table/feedback/useTip";
import { offered } from "../../table/kit/legal";
import { TableScreen } from "../../table/screen/TableScreen";
import { useAutomatic } from "../../table/screen/useAutomatic";
import { HintLine } from "../coaching/useHint";
import stored from "./positions.json";

interface Position {
  match: Match;
  log: Entry[];
  hint: Schemas["Hint"] | null;
  /** Every hand, which makes it a replay. */
  hands: string[][] | null;
}

// Written by backend/tests/gallery.py.
const positions = stored as unknown as Record<string, Position>;

const refuse = async () => false;

/** For developers: the positions that are hardest to fit on a screen. It is in English only. */
export default function GalleryPage({ params: { name } }: { params: { name?: string } }) {
  const position = positions[name ?? ""];
  if (position) return <Shown key={name} {...position} />;
  return (
    <Page title="Gallery" lead="The positions that are hardest to fit on a screen." narrow>
      <ul aria-label="Positions">
        {Object.keys(positions).map((each) => (
          <li key={each}>
            <Link href={`/gallery/${each}`} className="button quiet">
              {each}
            </Link>
          </li>
        ))}
      </ul>
    </Page>
  );
}

/** With a hint if it has one, and otherwise its longest tip. */
function Shown({ match, log, hint, hands }: Position) {
  const game = useGame(match.game);
  const automatic = useAutomatic(game, { ...match, legal_moves: [] }, refuse).button;
  const tips = Object.values(game.tips(match)).flatMap((tip) => tip || []);
  const tip = hint ? undefined : tips.sort((a, b) => b.text.length - a.text.length)[0];
  // No server has these matches, so a preview is answered from the legal moves.
  const layDowns = offered(match, "lay_down");
  const preview = async () => ({ options: [layDowns, layDowns], reason: null });
  return (
    <TableScreen
      {...{ game, match, log, hands, automatic, preview }}
      play={hands ? undefined : refuse}
      suggested={hint?.move}
      advice={hint ? <HintLine {...{ match, hint }} /> : tip && <Tip text={tip.text} />}
      tipAbout={hands ? undefined : tip?.about}
      back="/gallery"
    />
  );
}
