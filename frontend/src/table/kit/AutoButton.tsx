import { t } from "@lingui/core/macro";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";

/** Opens the automatic moves or, at a table, the standing orders. It is lit while any is `on`. */
export function AutoButton({ on, onClick }: { on: boolean; onClick: () => void }) {
  return (
    <Button aria-haspopup="dialog" className="captioned" data-on={on || undefined} onClick={onClick}>
      <Icon name="auto" />
      <span className="caption-short" aria-hidden="true">{t`Auto`}</span>
      <span className="caption-long">{t`Automatic moves`}</span>
    </Button>
  );
}
