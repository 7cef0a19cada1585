import { t } from "@lingui/core/macro";
import { Card } from "../../cards/Card";
import { useIsUnsent } from "../../device/useStored";
import type { Game } from "../../table/game";
import { cardsOf } from "../../table/kit/legal";
import { Icon } from "../../ui/Icon";
import { Row, type RowProps, Rows } from "../../ui/Rows";
import { costOf } from "../coaching/notes";
import type { Assessment } from "./useAssessment";

interface Props {
  game: Game;
  match: { id: string; deals: number };
  assessment: Assessment;
}

/** Offers the costliest mistake to try again. Until one is known it leads to the review, and its size never changes. */
export function Costliest(props: Props) {
  return (
    <Rows label={t`Your play`}>
      <Row {...offer(props, useIsUnsent(props.match.id))} />
    </Rows>
  );
}

function offer(
  { game, match: { id, deals }, assessment: { costliest, checked } }: Props,
  unsent: boolean,
): RowProps {
  if (costliest) {
    const [deal, cost] = [
      game.progress({ deal: costliest.deal, deals }),
      costliest.cost && costOf(game, costliest.cost),
    ];
    return {
      href: `/matches/${id}/${unsent ? "review" : "practice"}/${costliest.seq}`,
      picture: <Card card={cardsOf([costliest.move])[0]} aria-hidden="true" />,
      title: cost ? t`One move cost about ${cost}` : t`Your costliest move`,
      text: unsent ? deal : t`${deal} · Can you do better?`,
    };
  }
  const href = `/matches/${id}/review`;
  const text = t`See what each choice cost`;
  if (checked) return { href, text, picture: <Icon name="check" />, title: t`No clear mistakes` };
  const title = costliest === null ? t`Review this match` : t`Checking for mistakes…`;
  return { href, text, title, picture: <Card card={null} /> };
}
