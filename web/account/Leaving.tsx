import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import type { Account, PersonalData } from "../../schema/api/account.ts";
import type { Access } from "../../schema/api/sign-in.ts";
import { get, request } from "../network/api.ts";
import { endSession } from "../storage/session.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert, Select } from "../ui/parts.tsx";
import { AskFirst } from "./AskFirst.tsx";
import { devicesIn, programsIn } from "./access.ts";

const PROGRAMS = [
  ["keep", "Keep them working"],
  ["end", "End them for good"],
] as const;

async function download(): Promise<void> {
  const data = await get<PersonalData>("/me/data");
  while (data.next) {
    const { games, next } = await get<PersonalData>(`/me/data?after=${data.next}`);
    Object.assign(data, { games: [...data.games, ...games], next });
  }
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "gruppetto.json" }).click();
}

function NoWayBack(): JSX.Element {
  return (
    <p class="alert">
      You have no confirmed address, so you could not sign in again, and would lose your races. To keep them,
      go back and confirm an address first.
    </p>
  );
}

export function Leaving(props: { account: Account; access: Access }): JSX.Element {
  const attempt = createAttempt();
  const navigate = useNavigate();
  const leave = async (path: string): Promise<void> => {
    await request("DELETE", path);
    endSession();
    navigate("/");
  };
  const signOut = (): Promise<void> => leave("/sessions/current");
  const signOutEverywhere = (form: FormData): Promise<void> =>
    leave(form.get("programs") === "end" ? "/sessions" : "/sessions?keep=programs");
  return (
    <section class="panel" aria-label="Your data">
      <h2>Your data</h2>
      <div class="row">
        <button type="button" onClick={() => attempt.run(download)}>
          Download my data
        </button>
        <Show
          when={props.account.email}
          fallback={
            <AskFirst label="Sign out" question="Sign out for good?" yes="Sign out for good" act={signOut}>
              <NoWayBack />
            </AskFirst>
          }
        >
          <button type="button" onClick={() => attempt.run(signOut)}>
            Sign out
          </button>
        </Show>
        <AskFirst
          label="Sign out everywhere"
          question="Sign out everywhere?"
          yes="Sign out everywhere"
          act={signOutEverywhere}
        >
          <p>
            This signs out {devicesIn(props.access)}, this one included. The links and reply addresses in the
            mail that you have had stop working. Your races go on.
          </p>
          <Show when={!props.account.email}>
            <NoWayBack />
          </Show>
          <Show when={programsIn(props.access)}>
            <Select
              label={`Your ${programsIn(props.access)}`}
              name="programs"
              options={PROGRAMS}
              value="keep"
            />
            <p class="quiet">
              End them if someone else may have been in your account, as they could have made their own.
            </p>
          </Show>
        </AskFirst>
        <AskFirst
          label="Delete my account"
          question="Delete your account?"
          yes="Delete it for good"
          act={() => leave("/me")}
        >
          <p>
            Your seats go to bots, a race that was yours alone is called off, and your name and messages leave
            every race and club.{" "}
            <Show when={programsIn(props.access)}>Your {programsIn(props.access)} will end.</Show>
          </p>
          <p class="alert">This cannot be undone.</p>
        </AskFirst>
      </div>
      <Alert message={attempt.error()} />
    </section>
  );
}
