import { t } from "@lingui/core/macro";
import { settings, useSettings } from "../../settings/settings";
import { Toggle } from "../../ui/forms";

export const HideAnswers = () => (
  <Toggle
    label={t`Hide the answers, and let me try again`}
    checked={useSettings().hideAnswers}
    onChange={(hideAnswers) => settings.update({ hideAnswers })}
  />
);
