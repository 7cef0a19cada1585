import { t } from "@lingui/core/macro";
import { CardRow } from "../cards/Card";
import { settings, useSettings } from "../settings/settings";
import { Dialog } from "../ui/Dialog";
import { Choice, Toggle } from "../ui/forms";
import { OfflineSwitch } from "./OfflineSwitch";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const chosen = useSettings();
  const toggle = (name: "large" | "fourColour" | "sounds" | "shortcuts" | "forcedMoves", label: string) => (
    <Toggle label={label} checked={chosen[name]} onChange={(on) => settings.update({ [name]: on })} />
  );
  return (
    <Dialog title={t`Settings`} onClose={onClose}>
      <Choice
        label={t`Speed of play`}
        value={chosen.speed}
        onChange={(speed) => settings.update({ speed })}
        options={[
          { value: "relaxed", label: t`Relaxed` },
          { value: "brisk", label: t`Brisk` },
          { value: "instant", label: t`Instant` },
        ]}
      />
      <div className="toggles">
        {toggle("large", t`Large cards and text`)}
        <div className="row spread">
          {toggle("fourColour", t`Four-colour suits`)}
          <CardRow cards={["AS", "KH", "QC", "JD"]} />
        </div>
        {toggle("sounds", t`Sounds`)}
        <Toggle
          label={t`Tips for newcomers`}
          checked={chosen.tips}
          onChange={(tips) => settings.update({ tips, tipsSeen: [] })}
        />
        {toggle("forcedMoves", t`Play my forced moves`)}
        {toggle("shortcuts", t`One-key shortcuts`)}
      </div>
      <OfflineSwitch />
    </Dialog>
  );
}
