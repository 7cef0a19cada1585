import { t } from "@lingui/core/macro";
import { Fragment, useState } from "react";
import { ErrorText } from "../../../shell/states";
import type { Order, Orders } from "../../../table/orders";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Toggle } from "../../../ui/forms";

interface Props {
  all: Order[];
  draft: Orders;
  suggested: Orders;
  byDay: boolean;
  busy: boolean;
  error: unknown;
  onSave: (orders: Orders) => void;
  onClose: () => void;
}

/** Nothing is sent until it is saved, since an order may make a move at once. */
export function OrdersDialog({ all, draft, suggested, byDay, busy, error, onSave, onClose }: Props) {
  const [orders, setOrders] = useState(draft);
  const change = (part: Orders) => setOrders({ ...orders, ...part });
  const actions = (
    <>
      <Button onClick={onClose}>{t`Cancel`}</Button>
      <Button kind="primary" busy={busy} onClick={() => onSave(orders)}>{t`Save`}</Button>
    </>
  );
  return (
    <Dialog title={t`Automatic moves`} onClose={onClose} actions={actions}>
      <p className="small soft">
        {t`These are made for you, even with this page closed. Only you can see which are on.`}{" "}
        {byDay && t`A very quick move can hint at your hand.`}
      </p>
      <div className="toggles">
        {all.map(({ name, label, Editor }) => (
          <Fragment key={name}>
            <Toggle
              label={label()}
              checked={!!orders[name]}
              onChange={(on) =>
                change({ [name]: on ? (Editor ? (suggested[name] ?? []) : true) : undefined })
              }
            />
            {Editor && orders[name] && <Editor {...{ orders, suggested }} onChange={change} />}
          </Fragment>
        ))}
      </div>
      <ErrorText error={error} />
    </Dialog>
  );
}
