import type { JSX } from "@solidjs/web";
import { For, Show, untrack } from "solid-js";
import type { MyGameList } from "../../schema/api/game.ts";
import type { ListedProgram } from "../../schema/api/programs.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { botName } from "../../schema/words.ts";
import { AddressField, claimAddress } from "../account/AddressField.tsx";
import { awaitLink } from "../account/awaited-link.ts";
import { get, signUp } from "../network/api.ts";
import { createGame } from "../network/create-game.ts";
import { poll } from "../network/poll.ts";
import { rememberInvitation } from "../storage/invitations.ts";
import { session } from "../storage/session.ts";
import { keepInTab } from "../storage/tab-storage.ts";
import { Name } from "../ui/Name.tsx";
import { NameField, Select } from "../ui/parts.tsx";
import type { Fields } from "./Field.tsx";
import { watchListedPrograms } from "./listed-programs.ts";
import { type PastRival, pastRivalsIn } from "./past-rivals.ts";
import { RaceNameField, raceNameIn } from "./RaceName.tsx";
import { type Setup, SetupForm } from "./SetupForm.tsx";

const DEFAULT_TEAMS = 4;
const DEFAULT_RIVAL = "invite";
/** Stands in for a bot that she chose in another game, which this one lacks. */
const DEFAULT_BOT = "steady";

/** Begins the choice of a seat that is kept for one player, whose id follows. */
const KEPT = "kept:";

const isKept = (rival: string): boolean => rival.startsWith(KEPT);
const isPerson = (rival: string): boolean => rival === "invite" || rival === "open" || isKept(rival);

function seatFor(rival: string): object {
  if (isKept(rival)) return { kind: "invite", player: rival.slice(KEPT.length) };
  return isPerson(rival) ? { kind: rival } : { kind: "bot", level: rival };
}

/** The players in her latest games. The tab keeps them, so that a seat that she has kept for one survives a reload. */
function watchPastRivals(): () => PastRival[] {
  const ownId = untrack(session)?.player.id;
  if (!ownId) return () => [];
  const known = keepInTab<{ rivals: PastRival[] }>(`rivals.${ownId}`, { rivals: [] });
  poll(async () => {
    const list = await get<MyGameList>("/me/games").catch(() => null);
    if (list) known.change({ rivals: pastRivalsIn(list.games, ownId) });
    return list ? "done" : "same";
  });
  return () => known.get().rivals;
}

/** The form for a new race. Its name, teams and clock, and her own name and address, go with her from one game to the other. */
export function RaceForm(props: { info: RulesetInfo }): JSX.Element {
  const info = untrack(() => props.info);
  const shared = keepInTab<Fields>("new-race", {});
  const { min, max } = info.seats;
  const teams = (): number => Math.max(min, Math.min(Number(shared.get().teams ?? DEFAULT_TEAMS), max));
  const counts = info.teams.map((_, seat) => [`${seat + 1}`, `${seat + 1}`] as const).slice(min - 1);
  const pastRivals = watchPastRivals();
  const programs = watchListedPrograms(info.id);
  const programFor = (rival: string): ListedProgram | undefined =>
    programs().find(({ player }) => rival === `${KEPT}${player.id}`);
  const kinds = (): [string, string][] => [
    ["invite", "A friend whom I invite"],
    ["open", "Anyone who turns up"],
    ...info.levels.map((level): [string, string] => [level, botName(level)]),
    ...programs().map(({ player }): [string, string] => [`${KEPT}${player.id}`, `Program: ${player.name}`]),
    ...pastRivals()
      .filter(({ id }) => !programFor(`${KEPT}${id}`))
      .map(({ id, label }): [string, string] => [`${KEPT}${id}`, `Keep it for ${label}`]),
  ];
  const rivalAt = (seat: number): string => {
    const chosen = shared.get()[`rival-${seat}`] ?? DEFAULT_RIVAL;
    if (kinds().some(([kind]) => kind === chosen)) return chosen;
    return isKept(chosen) ? DEFAULT_RIVAL : DEFAULT_BOT;
  };
  const rivalSeats = (): number[] => Array.from({ length: teams() - 1 }, (_, index) => index + 1);
  const chooseRival = (seat: number, kind: string): void => {
    // Strangers can find an open seat only in a public race.
    const opens = kind === "open" && (shared.get().visibility ?? "unlisted") === "unlisted";
    // A player has one seat, so keeping this one for her frees any other.
    const before = isKept(kind) && Object.entries(shared.get()).find(([, chosen]) => chosen === kind)?.[0];
    shared.change({
      ...(before && { [before]: DEFAULT_RIVAL }),
      [`rival-${seat}`]: kind,
      ...(opens && { visibility: "public" }),
    });
  };
  const keepTyped = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) shared.change({ [target.name]: target.value });
  };

  /** An address that was mailed its link before the race was refused is not mailed another. */
  let claimed: string | null = null;
  const create = async (setup: Setup, form: FormData): Promise<string> => {
    const rivals = rivalSeats().map(rivalAt).map(seatFor);
    await signUp(form);
    if (String(form.get("email")).trim() !== claimed) claimed = await claimAddress(form);
    const game = await createGame({
      ruleset: info.id,
      name: raceNameIn(shared),
      seats: [{ kind: "me" }, ...rivals],
      ...setup,
    });
    if (game.status === "lobby") rememberInvitation(game.id, game.inviteUrl);
    if (claimed) awaitLink(claimed, game.id);
    return game.id;
  };

  const seatFields = (
    <>
      <RaceNameField fields={shared} />
      <Select
        label="Teams"
        options={counts}
        value={`${teams()}`}
        onChange={(count) => shared.change({ teams: count })}
      />
      <For each={rivalSeats()}>
        {(seat) => (
          <div class={{ explained: programFor(rivalAt(seat)) !== undefined }}>
            <Select
              label={`${info.teams[seat]?.team} is ridden by`}
              options={kinds()}
              value={rivalAt(seat)}
              onChange={(kind) => chooseRival(seat, kind)}
            />
            <Show when={programFor(rivalAt(seat))}>
              {(program) => (
                <p class="quiet" role="status">
                  <Name of={program().player} />: <bdi>{program().description}</bdi>
                </p>
              )}
            </Show>
          </div>
        )}
      </For>
    </>
  );
  return (
    <SetupForm
      info={info}
      seats={teams()}
      players={1 + rivalSeats().map(rivalAt).filter(isPerson).length}
      hasProgram={rivalSeats().map(rivalAt).some(programFor)}
      ownSeat={0}
      name={`new-race.${info.id}`}
      shared={shared}
      heading="Teams and clock"
      seatFields={seatFields}
      send={create}
    >
      <div onInput={keepTyped}>
        <NameField value={shared.get().name} />
        <Show
          when={rivalSeats()
            .map(rivalAt)
            .some((rival) => isPerson(rival) && !programFor(rival))}
        >
          <AddressField value={shared.get().email} />
        </Show>
      </div>
      <button type="submit" class="primary">
        Create the race
      </button>
    </SetupForm>
  );
}
