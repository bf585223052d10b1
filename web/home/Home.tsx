import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import type { MyGame } from "../../schema/api/game.ts";
import { MailFailing } from "../account/MailFailing.tsx";
import { get, post } from "../network/api.ts";
import { loadRulesets } from "../network/catalogue.ts";
import { type OfferAnswer, OfferButtons } from "../race/OfferButtons.tsx";
import { session } from "../storage/session.ts";
import { lazyPart } from "../ui/lazy-page.tsx";
import { Name } from "../ui/Name.tsx";
import { Alert } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { createPagedGames } from "./paged-games.ts";
import { isOver, RaceList } from "./RaceList.tsx";
import { createRefresh } from "./refresh.ts";

const loadRest = (): Promise<typeof import("./RestOfHome.tsx")> => import("./RestOfHome.tsx");
const RestOfHome = lazyPart(async () => (await loadRest()).RestOfHome);

function Greeting(): JSX.Element {
  return (
    <Show
      when={session()}
      fallback={
        <div class="hero">
          <h1>Ride a race, a turn at a time</h1>
          <p>Two cycling board games, played whenever you have two minutes: here, or from your inbox.</p>
        </div>
      }
    >
      {(me) => (
        <h1>
          Allez, <Name of={me().player} />!
        </h1>
      )}
    </Show>
  );
}

/** What is waiting for her comes with the app's first load. The page then only grows downwards. */
export function Home(): JSX.Element {
  const navigate = useNavigate();
  // Her list follows an answer only after a moment.
  const [declined, setDeclined] = createSignal<string[]>([]);
  const listed = createPagedGames<MyGame>("/me/games");
  const mine = (): MyGame[] =>
    session() ? listed.games().filter(({ id, offered }) => !offered || !declined().includes(id)) : [];
  const [fetched, setAccount] = createSignal<Account>();
  const account = (): Account | undefined =>
    fetched()?.player.id === session()?.player.id ? fetched() : undefined;
  const { isReady, trouble, hurry } = createRefresh(() => [
    loadRulesets(),
    session() && listed.check(),
    session() && !account() && get<Account>("/me").then(setAccount),
  ]);
  // It is fetched alongside her games. The part itself says so if that fails.
  loadRest().catch(() => null);

  const answer = async (id: string, route: OfferAnswer): Promise<void> => {
    await post(`/games/${id}/${route}`).finally(hurry);
    if (route === "join") navigate(`/games/${id}`);
    else setDeclined((ids) => [...ids, id]);
  };

  const waiting = (): MyGame[] => mine().filter((game) => game.myTurn);
  titleTab(() => (waiting().length > 0 ? `Your turn (${waiting().length})` : null));

  return (
    <div class="home">
      <Greeting />
      <Alert message={trouble()} />
      <Show when={isReady()}>
        <Show when={account()}>{(me) => <MailFailing account={me()} />}</Show>
        <RaceList heading="Your turn" games={waiting()} />
        <RaceList
          heading="A seat is kept for you"
          games={mine().filter((game) => game.offered && !isOver(game))}
          actions={(game) => <OfferButtons answer={(route) => answer(game().id, route)} />}
        />
        <RestOfHome
          mine={{ ...listed, games: mine, hasMore: () => session() !== null && listed.hasMore() }}
          account={account()}
        />
      </Show>
    </div>
  );
}
