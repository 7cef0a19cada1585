import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Hand } from "../../cards/Hand";
import type { Sort } from "../../cards/order";
import type { HandOrder } from "../../cards/useHand";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";

/** Sorts the hand, or arranges it with taps alone. */
export function SortButton({ hand }: { hand: HandOrder }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button className="captioned" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="sort" />
        {t`Sort`}
      </Button>
      {open && <Arrange hand={hand} onClose={() => setOpen(false)} />}
    </>
  );
}

function Arrange({ hand, onClose }: { hand: HandOrder; onClose: () => void }) {
  const [lifted, setLifted] = useState<string | null>(null);
  const sortBy = (sort: Sort) => () => {
    hand.sortBy(sort);
    onClose();
  };
  const press = (key: string) => {
    if (lifted && lifted !== key && hand.keys.includes(lifted)) hand.move(lifted, hand.keys.indexOf(key));
    setLifted(lifted ? null : key);
  };
  const actions = (
    <>
      <Button data-autofocus onClick={sortBy("suit")}>{t`By suit`}</Button>
      <Button onClick={sortBy("rank")}>{t`By rank`}</Button>
      <Button kind="primary" onClick={onClose}>{t`Done`}</Button>
    </>
  );
  return (
    <Dialog title={t`Sort your hand`} onClose={onClose} actions={actions} wide>
      <p className="small soft">
        {t`For your own order, tap a card and then its new place. At the table you can also drag a card, or hold Shift and press an arrow key.`}
      </p>
      <div className="arrange">
        <Hand
          hand={hand}
          label={t`Cards to arrange`}
          look={(key) => ({ selected: key === lifted })}
          onPress={press}
        />
      </div>
    </Dialog>
  );
}
