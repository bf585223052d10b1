import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { GameList, GameSummary, MyGame, MyGameList } from "../../schema/game.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { get } from "../api.ts";
import { messageOf } from "../attempt.ts";
import { Alert } from "../parts.tsx";
import { poll } from "../poll.ts";
import { session } from "../session.ts";
import { NewRace } from "./NewRace.tsx";
import { RaceList } from "./RaceList.tsx";

interface Lists {
  mine: MyGame[];
  open: GameSummary[];
  racing: GameSummary[];
}

async function fetchLists(): Promise<Lists> {
  const [{ games: mine }, open, racing] = await Promise.all([
    session() ? get<MyGameList>("/me/games") : { games: [] },
    get<GameList>("/games?status=open&limit=20"),
    get<GameList>("/games?status=racing&limit=10"),
  ]);
  const others = ({ games }: GameList): GameSummary[] =>
    games.filter(({ id }) => !mine.some((own) => own.id === id));
  return { mine, open: others(open), racing: others(racing) };
}

export function Home(): JSX.Element {
  const [rulesets, setRulesets] = createSignal<RulesetInfo[]>();
  const [lists, setLists] = createSignal<Lists>({ mine: [], open: [], racing: [] });
  const [trouble, setTrouble] = createSignal<string | null>(null);

  poll(async () => {
    try {
      if (!rulesets()) setRulesets((await get<{ rulesets: RulesetInfo[] }>("/rulesets")).rulesets);
      const fresh = await fetchLists();
      setTrouble(null);
      if (JSON.stringify(fresh) !== JSON.stringify(lists())) setLists(fresh);
    } catch (error) {
      setTrouble(messageOf(error));
    }
    return "same";
  });

  return (
    <>
      <h1>Cycling board games, a turn at a time</h1>
      <Alert message={trouble()} />
      <RaceList heading="Your turn" games={lists().mine.filter((game) => game.myTurn)} />
      <Show when={rulesets()}>{(known) => <NewRace rulesets={known()} />}</Show>
      <RaceList heading="Your races" games={lists().mine.filter((game) => !game.myTurn)} />
      <RaceList heading="Open races" games={lists().open} />
      <RaceList heading="Races to watch" games={lists().racing} />
    </>
  );
}
