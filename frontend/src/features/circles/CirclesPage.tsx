import "./circles.css";
import { plural, t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { sessionQuery } from "../../api/session";
import { verbatim } from "../../lib/text";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { Form } from "../../shell/Form";
import { Page } from "../../shell/Page";
import { Loaded } from "../../shell/states";
import { Icon } from "../../ui/Icon";
import { Rows } from "../../ui/Rows";
import { useCircles } from "../daily/chosenCircle";
import { DailyTabs } from "../daily/DailyTabs";
import { CirclePage } from "./CirclePage";
import { refusals } from "./circles";
import { NeedsAccount } from "./NeedsAccount";

export default function CirclesPage({ params: { id } }: { params: { id?: string } }) {
  const session = useQuery(sessionQuery);
  if (id) return <CirclePage id={id} />;
  return (
    <Page title={t`Circles`} hideTitle dense>
      <DailyTabs />
      <p className="soft">{t`Compare your Dailies with family or friends alone, by the day, week and month.`}</p>
      <Loaded query={session}>
        {({ player }) => (player?.guest === false ? <Mine /> : <NeedsAccount />)}
      </Loaded>
    </Page>
  );
}

function Mine() {
  const navigate = useLateNavigate();
  async function create(body: { name: string }) {
    const { id } = await unwrap(api.POST("/api/v1/circles", { body }));
    navigate(`/circles/${id}`);
  }
  return (
    <Loaded query={useCircles()}>
      {({ results }) => (
        <>
          {results.length > 0 && (
            <Rows
              label={t`Circles`}
              rows={results.map(({ id, name, size }) => ({
                href: `/circles/${id}`,
                picture: <Icon name="people" />,
                title: verbatim(name),
                text: plural(size, { one: "# member", other: "# members" }),
              }))}
            />
          )}
          <section className="panel stack circle-new">
            <h2>{t`Start a circle`}</h2>
            <Form
              fields={{
                name: {
                  label: t`Its name`,
                  hint: t`Only those whom you invite will see it.`,
                  autoComplete: "off",
                },
              }}
              action={t`Start the circle`}
              send={create}
              wording={refusals}
            />
          </section>
        </>
      )}
    </Loaded>
  );
}
