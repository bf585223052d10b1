import type { JSX } from "@solidjs/web";
import { For, Show, untrack } from "solid-js";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { botName } from "../../schema/words.ts";
import { AddressField, claimAddress } from "../account/AddressField.tsx";
import { awaitLink } from "../account/awaited-link.ts";
import { signUp } from "../network/api.ts";
import { createGame } from "../network/create-game.ts";
import { rememberInvitation } from "../storage/invitations.ts";
import { keepInTab } from "../storage/tab-storage.ts";
import { NameField, Select } from "../ui/parts.tsx";
import type { Fields } from "./Field.tsx";
import { type Setup, SetupForm } from "./SetupForm.tsx";

const DEFAULT_TEAMS = 4;
const DEFAULT_RIVAL = "invite";
/** Stands in for a bot that she chose in another game, which this one lacks. */
const DEFAULT_BOT = "steady";

const isPerson = (rival: string): boolean => rival === "invite" || rival === "open";

/** The form for a new race. Its teams, clock, name and address go with her from one game to the other. */
export function RaceForm(props: { info: RulesetInfo }): JSX.Element {
  const info = untrack(() => props.info);
  const shared = keepInTab<Fields>("new-race", {});
  const { min, max } = info.seats;
  const teams = (): number => Math.max(min, Math.min(Number(shared.get().teams ?? DEFAULT_TEAMS), max));
  const counts = info.teams.map((_, seat) => [`${seat + 1}`, `${seat + 1}`] as const).slice(min - 1);
  const kinds: [string, string][] = [
    ["invite", "A friend whom I invite"],
    ["open", "Anyone who turns up"],
    ...info.levels.map((level): [string, string] => [level, botName(level)]),
  ];
  const rivalAt = (seat: number): string => {
    const chosen = shared.get()[`rival-${seat}`] ?? DEFAULT_RIVAL;
    return kinds.some(([kind]) => kind === chosen) ? chosen : DEFAULT_BOT;
  };
  const rivalSeats = (): number[] => Array.from({ length: teams() - 1 }, (_, index) => index + 1);
  const chooseRival = (seat: number, kind: string): void => {
    // Strangers can find an open seat only in a public race.
    const opens = kind === "open" && (shared.get().visibility ?? "unlisted") === "unlisted";
    shared.change({ [`rival-${seat}`]: kind, ...(opens && { visibility: "public" }) });
  };
  const keepTyped = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) shared.change({ [target.name]: target.value });
  };

  /** An address that was mailed its link before the race was refused is not mailed another. */
  let claimed: string | null = null;
  const create = async (setup: Setup, form: FormData): Promise<string> => {
    const rivals = rivalSeats()
      .map(rivalAt)
      .map((kind) => (isPerson(kind) ? { kind } : { kind: "bot", level: kind }));
    await signUp(form);
    if (String(form.get("email")).trim() !== claimed) claimed = await claimAddress(form);
    const game = await createGame({
      ruleset: info.id,
      seats: [{ kind: "me" }, ...rivals],
      ...setup,
    });
    if (game.status === "lobby") rememberInvitation(game.id, game.inviteUrl);
    if (claimed) awaitLink(claimed, game.id);
    return game.id;
  };

  const seatFields = (
    <>
      <Select
        label="Teams"
        options={counts}
        value={`${teams()}`}
        onChange={(count) => shared.change({ teams: count })}
      />
      <For each={rivalSeats()}>
        {(seat) => (
          <Select
            label={`${info.teams[seat]?.team} is ridden by`}
            options={kinds}
            value={rivalAt(seat)}
            onChange={(kind) => chooseRival(seat, kind)}
          />
        )}
      </For>
    </>
  );
  return (
    <SetupForm
      info={info}
      seats={teams()}
      ownSeat={0}
      name={`new-race.${info.id}`}
      shared={shared}
      heading="Teams and clock"
      seatFields={seatFields}
      send={create}
    >
      <div onInput={keepTyped}>
        <NameField value={shared.get().name} />
        <Show when={rivalSeats().map(rivalAt).some(isPerson)}>
          <AddressField value={shared.get().email} />
        </Show>
      </div>
      <button type="submit" class="primary">
        Create the race
      </button>
    </SetupForm>
  );
}
