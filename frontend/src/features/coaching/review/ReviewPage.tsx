import "../coaching.css";
import { t } from "@lingui/core/macro";
import { asProblem } from "../../../api/problem";
import type { Wording } from "../../../api/wording";
import { Page } from "../../../shell/Page";
import { Empty, Loading } from "../../../shell/placeholders";
import { ErrorText, Failed } from "../../../shell/states";
import { LinkButton } from "../../../ui/Button";
import { NoteTable } from "./NoteTable";
import { Overview } from "./Overview";
import { useReview } from "./queries";

const notYet: Wording = {
  match_not_finished: () => t`A match can be reviewed once it has been played to its end.`,
  seed_secret: () => t`Finish your other attempt at this Daily first.`,
};

/** Shows the note `seq` at the table, or without a `seq` the overview of the whole match. */
export default function ReviewPage({ params: { id, seq } }: { params: { id: string; seq?: string } }) {
  const { data, error, refetch } = useReview(id);
  const trouble = (
    <>
      {data?.progress?.worker_missing && (
        <p className="banner">{t`Reviews have stopped. Yours will go on when the hall's operator starts them.`}</p>
      )}
      <ErrorText error={error} />
    </>
  );
  if (data?.review)
    return seq ? (
      <NoteTable {...data} review={data.review} seq={Number(seq)} />
    ) : (
      <Overview {...data} review={data.review} trouble={trouble} />
    );

  const later = error && notYet[asProblem(error).code];
  return (
    <Page title={t`Review`} hideTitle>
      {later ? (
        <Empty title={t`No review yet`}>
          <p className="soft">{later(asProblem(error).params)}</p>
          <LinkButton href={`/matches/${id}`} kind="primary">{t`Back to the table`}</LinkButton>
        </Empty>
      ) : data ? (
        <Empty title={t`Going over your choices`}>{trouble}</Empty>
      ) : error ? (
        <Failed error={error} retry={refetch} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}
