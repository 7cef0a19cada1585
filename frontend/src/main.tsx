import "./ui/tokens.css";
import "./ui/base.css";
import { i18n } from "@lingui/core";
import { I18nProvider } from "@lingui/react";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { keepInvitation } from "./api/hall";
import { queryClient } from "./api/queries";
import { resumeOfflinePlay } from "./device/offline";
import { tidyAddress } from "./lib/links";
import { applyLanguage } from "./settings/language";
import { applySettings } from "./settings/settings";
import { guardDoubleTaps } from "./ui/doubleTap";
import { showPresses } from "./ui/press";

applySettings();
showPresses();
guardDoubleTaps();
tidyAddress();
keepInvitation();
resumeOfflinePlay();

const app = (
  <StrictMode>
    <I18nProvider i18n={i18n}>
      <QueryClientProvider client={queryClient}>
        <App />
      </QueryClientProvider>
    </I18nProvider>
  </StrictMode>
);
applyLanguage().then(() => createRoot(document.getElementById("root") as HTMLElement).render(app));
