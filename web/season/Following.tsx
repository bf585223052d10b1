import type { JSX } from "@solidjs/web";
import { createSignal, Show, useContext } from "solid-js";
import { getText, post } from "../network/api.ts";
import { Copyable, Form } from "../ui/parts.tsx";
import { SeasonContext } from "./live-season.ts";

const DOWNLOAD_MS = 60_000;

/** A plain link would not carry her token, which a private club's file needs. */
async function downloadStandings(id: string, name: string): Promise<void> {
  const csv = await getText(`/seasons/${id}/standings.csv`);
  // Decoding dropped the byte-order mark, by which a spreadsheet knows the file for UTF-8.
  const href = URL.createObjectURL(new Blob(["\uFEFF", csv], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: `${name} standings.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** The season in a spreadsheet, in a calendar and on the club's own site. */
export function Following(): JSX.Element {
  const { season } = useContext(SeasonContext);
  const [ownLink, setOwnLink] = createSignal<string>();
  const site = location.origin;
  const isPublic = (): boolean => season().club.visibility === "public";
  const calendar = (): string | undefined =>
    isPublic() ? `${site}/v1/seasons/${season().id}/calendar.ics` : ownLink();
  const askForLink = async (): Promise<unknown> =>
    setOwnLink((await post<{ url: string }>(`/seasons/${season().id}/calendar-link`)).url);
  return (
    <section class="panel" aria-label="Take it with you">
      <h2>Take it with you</h2>
      <div class="row">
        <Form onSubmit={() => downloadStandings(season().id, season().name)}>
          <button type="submit">Download the standings (CSV)</button>
        </Form>
        <Show when={!calendar()}>
          <Form onSubmit={askForLink}>
            <button type="submit">Get my calendar link</button>
          </Form>
        </Show>
      </div>
      <Show when={calendar()}>
        {(url) => (
          <>
            <Copyable label="Calendar link" text={url()} />
            <p class="quiet">
              Subscribe to it in your calendar, which then follows any change of date.
              {isPublic() ? "" : " Keep it to yourself: whoever has it can read the standings."}
            </p>
          </>
        )}
      </Show>
      <Show when={isPublic()}>
        <details>
          <summary>Put the standings on your site</summary>
          <Copyable
            label="As a widget"
            text={`<script src="${site}/widget.js" async></script><gruppetto-standings season="${season().id}"></gruppetto-standings>`}
          />
          <Copyable
            label="As a frame, where scripts are not allowed"
            text={`<iframe src="${site}/embed/seasons/${season().id}" title="Standings" width="100%" height="620"></iframe>`}
          />
        </details>
      </Show>
    </section>
  );
}
