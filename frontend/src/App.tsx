import { useLingui } from "@lingui/react";
import { lazy, Suspense } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";
import { HomePage } from "./features/home/HomePage";
import { MatchRoute } from "./features/match/MatchRoute";
import { useUploads } from "./features/solo/useUploads";
import { AccessGate } from "./shell/AccessGate";
import { ErrorBoundary } from "./shell/ErrorBoundary";
import { OfflineDialog } from "./shell/OfflineSwitch";
import { NotFoundPage } from "./shell/Page";
import { Loading } from "./shell/placeholders";
import { SignInEnded } from "./shell/signIn";
import { useUpgrades } from "./shell/useUpgrades";
import { Announcer } from "./ui/Announcer";

const DailyPage = lazy(() => import("./features/daily/DailyPage"));
const StandingsPage = lazy(() => import("./features/daily/boards/StandingsPage"));
const CirclesPage = lazy(() => import("./features/circles/CirclesPage"));
const JoinPage = lazy(() => import("./features/circles/JoinPage"));
const PracticePage = lazy(() => import("./features/coaching/practice/PracticePage"));
const AccountPages = lazy(() => import("./features/account/AccountPages"));
const ProgressPage = lazy(() => import("./features/progress/ProgressPage"));
const LadderPage = lazy(() => import("./features/ratings/LadderPage"));
const ProfilePage = lazy(() => import("./features/ratings/ProfilePage"));
const ProgramPage = lazy(() => import("./features/ratings/ProgramPage"));
const ReplayPage = lazy(() => import("./features/history/replay/ReplayPage"));
const ReviewPage = lazy(() => import("./features/coaching/review/ReviewPage"));
const GamePage = lazy(() => import("./features/solo/GamePage"));
const LessonPage = lazy(() => import("./features/solo/LessonPage"));
const TablesPage = lazy(() => import("./features/tables/TablesPage"));
const CreditsPage = lazy(() => import("./features/home/CreditsPage"));
const TablePage = lazy(() => import("./features/tables/room/TablePage"));

export function App() {
  // Renders the whole tree again when the language changes, so that any code may use the plain `t` macro.
  useLingui();
  const [location] = useLocation();
  useUploads();
  useUpgrades(location);
  return (
    <>
      <ErrorBoundary resetOn={location}>
        <Suspense fallback={<Loading />}>
          <AccessGate>
            <Switch>
              <Route path="/" component={HomePage} />
              <Route path="/matches/:id" component={MatchRoute} />
              <Route path="/matches/:id/review/:seq?" component={ReviewPage} />
              <Route path="/matches/:id/practice/:seq?" component={PracticePage} />
              <Route path="/practice" component={PracticePage} />
              <Route path="/games/:name" component={GamePage} />
              <Route path="/games/:name/lesson" component={LessonPage} />
              <Route path="/tables" component={TablesPage} />
              <Route path="/credits" component={CreditsPage} />
              <Route path="/t/:code" component={TablePage} />
              <Route path="/daily/:game?/:date?" component={DailyPage} />
              <Route path="/standings/:game?/:period?" component={StandingsPage} />
              <Route path="/circles/:id?" component={CirclesPage} />
              <Route path="/c/:code" component={JoinPage} />
              <Route path="/replay/:id" component={ReplayPage} />
              <Route path="/progress/:view?" component={ProgressPage} />
              <Route path="/ladders/:game?" component={LadderPage} />
              <Route path="/players/:username" component={ProfilePage} />
              <Route path="/programs/:id" component={ProgramPage} />
              <Route path="/history/:view?">
                {({ view }) => (
                  <Redirect href={`/progress${view ? "" : "/matches"}${window.location.search}`} replace />
                )}
              </Route>
              <Route
                path={/^\/(?<page>account|sign-in|sign-up|forgot-password|reset-password|confirm-email)\/?$/}
                component={AccountPages}
              />
              <Route path={/^\/(?<page>stop-mail)\/.+/} component={AccountPages} />
              <Route component={NotFoundPage} />
            </Switch>
          </AccessGate>
        </Suspense>
      </ErrorBoundary>
      <SignInEnded />
      <OfflineDialog />
      <Announcer />
    </>
  );
}
