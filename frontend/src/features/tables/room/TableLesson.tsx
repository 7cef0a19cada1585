import { t } from "@lingui/core/macro";
import { lazy, useEffect } from "react";
import { useSearchParams } from "wouter";
import { useSettings } from "../../../settings/settings";
import { toast } from "../../../ui/Announcer";
import { LinkButton } from "../../../ui/Button";
import { isNewTo } from "../../lessons/lessons";
import { gameTitle, type Table } from "../tables";

const LessonTable = lazy(() => import("../../lessons/LessonTable"));

export const useIsLearning = () => useSearchParams()[0].has("lesson");

export function LessonLink({ table }: { table: Table }) {
  const isNew = isNewTo(table.game, useSettings());
  const title = gameTitle(table);
  if (!isNew || table.matches_played) return null;
  return <LinkButton href={`/t/${table.code}?lesson`}>{t`Learn ${title} while you wait`}</LinkButton>;
}

/** The match looks just like the lesson that it interrupts. */
function sayIfStarted() {
  if (location.pathname.startsWith("/matches/")) toast(t`The match has started`);
}

/** The lesson, in place of the waiting room. The table's page stays open, so it keeps the seat and goes to the match. */
export function TableLesson({ table }: { table: Table }) {
  useEffect(() => sayIfStarted, []);
  const back = `/t/${table.code}`;
  const ending = <LinkButton href={back} kind="primary">{t`Back to the table`}</LinkButton>;
  return <LessonTable game={table.game} {...{ back, ending }} />;
}
