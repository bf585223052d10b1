import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { Account } from "../../schema/api/account.ts";
import type { GameList, GameSummary, MyGame } from "../../schema/api/game.ts";
import { MailFailing } from "../account/MailFailing.tsx";
import { get, post, watch } from "../network/api.ts";
import { loadRulesets } from "../network/catalogue.ts";
import { poll } from "../network/poll.ts";
import { type OfferAnswer, OfferButtons } from "../race/OfferButtons.tsx";
import { session } from "../storage/session.ts";
import { messageOf } from "../ui/attempt.ts";
import { lazyPart } from "../ui/lazy-page.tsx";
import { Alert, Form } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { createMyGames } from "./my-games.ts";
import { isOver, RaceList } from "./RaceList.tsx";

// Its posters need all the code that draws a board.
const QuickStart = lazyPart(async () => (await import("./QuickStart.tsx")).QuickStart);

export function Home(): JSX.Element {
  const navigate = useNavigate();
  // Her list follows an answer only after a moment.
  const [declined, setDeclined] = createSignal<string[]>([]);
  const { games: listed, check: checkMine, hasMore, showMore } = createMyGames();
  const mine = (): MyGame[] =>
    session() ? listed().filter(({ id, offered }) => !offered || !declined().includes(id)) : [];
  const [open, setOpen] = createSignal<GameSummary[]>([]);
  const [racing, setRacing] = createSignal<GameSummary[]>([]);
  const [fetched, setAccount] = createSignal<Account>();
  const account = (): Account | undefined =>
    fetched()?.player.id === session()?.player.id ? fetched() : undefined;
  const [trouble, setTrouble] = createSignal<string | null>(null);
  const checkOpen = watch<GameList>("/games?status=open&limit=20", ({ games }) => setOpen(games));
  const checkRacing = watch<GameList>("/games?status=racing&limit=10", ({ games }) => setRacing(games));

  const hurry = poll(async () => {
    try {
      await Promise.all([loadRulesets(), session() && checkMine(), checkOpen(), checkRacing()]);
      if (session() && !account()) setAccount(await get<Account>("/me"));
      setTrouble(null);
    } catch (error) {
      setTrouble(`${messageOf(error)} Trying again.`);
    }
    return "same";
  });

  const answer = async (id: string, route: OfferAnswer): Promise<void> => {
    await post(`/games/${id}/${route}`).finally(hurry);
    if (route === "join") navigate(`/games/${id}`);
    else setDeclined((ids) => [...ids, id]);
  };

  const waiting = (): MyGame[] => mine().filter((game) => game.myTurn);
  const others = (games: GameSummary[]): GameSummary[] =>
    games.filter(({ id }) => !mine().some((own) => own.id === id));
  titleTab(() => (waiting().length > 0 ? `Your turn (${waiting().length})` : null));

  return (
    <>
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
            Allez, <bdi>{me().player.name}</bdi>!
          </h1>
        )}
      </Show>
      <Alert message={trouble()} />
      <Show when={account()}>{(me) => <MailFailing account={me()} />}</Show>
      <RaceList heading="Your turn" games={waiting()} />
      <RaceList
        heading="A seat is kept for you"
        games={mine().filter((game) => game.offered && !isOver(game))}
        actions={(game) => <OfferButtons answer={(route) => answer(game().id, route)} />}
      />
      <RaceList
        heading="Your races"
        games={mine().filter((game) => !game.myTurn && !game.offered && !isOver(game))}
      />
      <Show when={account() && !account()?.email && mine().length > 0}>
        <p class="quiet">
          Only this browser knows you. <a href="/settings">Add an address</a> to get your turns by mail, and
          to sign in elsewhere.
        </p>
      </Show>
      <QuickStart />
      <RaceList heading="Open races" games={others(open())} />
      <RaceList heading="Races to watch" games={others(racing())} />
      <RaceList heading="Your results" games={mine().filter(isOver)} />
      <Show when={session() && hasMore()}>
        <Form onSubmit={showMore}>
          <button type="submit">Show more of your races</button>
        </Form>
      </Show>
    </>
  );
}
