import { t } from "@lingui/core/macro";
import { CardRow } from "../cards/Card";
import { Dialog } from "../ui/Dialog";
import { Choice, Toggle } from "../ui/forms";
import { settings, useSettings } from "./settings";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { speed, fourColour, shortcuts } = useSettings();
  return (
    <Dialog title={t`Settings`} onClose={onClose}>
      <Choice
        label={t`Speed of play`}
        value={speed}
        onChange={(speed) => settings.update({ speed })}
        options={[
          { value: "relaxed", label: t`Relaxed` },
          { value: "brisk", label: t`Brisk` },
          { value: "instant", label: t`Instant` },
        ]}
      />
      <div className="row spread">
        <Toggle
          label={t`Four-colour suits`}
          checked={fourColour}
          onChange={(fourColour) => settings.update({ fourColour })}
        />
        <CardRow cards={["AS", "KH", "QC", "JD"]} />
      </div>
      <Toggle
        label={t`One-key shortcuts`}
        checked={shortcuts}
        onChange={(shortcuts) => settings.update({ shortcuts })}
      />
    </Dialog>
  );
}
