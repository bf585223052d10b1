import { createRouter } from "@solidjs/router";
import { type JSX, render } from "@solidjs/web";
import { createEffect, createSignal, Loading, Show } from "solid-js";
import { SignedOut } from "./account/SignedOut.tsx";
import { Home } from "./home/Home.tsx";
import { RacePage } from "./race/RacePage.tsx";
import { recall, remember } from "./storage/local-storage.ts";
import { session } from "./storage/session.ts";
import { lazyPage } from "./ui/lazy-page.tsx";
import { Select } from "./ui/parts.tsx";

const THEMES = [
  ["light dark", "As my device"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

function NotFound(): JSX.Element {
  return (
    <section class="panel narrow">
      <h1>Off course</h1>
      <p>
        There is no such page. <a href="/">Go to your races.</a>
      </p>
    </section>
  );
}

const Router = createRouter({
  routes: [
    { path: "/", component: Home },
    { path: "/games/:id", component: RacePage },
    {
      path: "/games/:id/debrief",
      component: lazyPage(() => import("./coach/DebriefPage.tsx"), "DebriefPage"),
    },
    { path: "/new/:ruleset?", component: lazyPage(() => import("./new-race/NewRace.tsx"), "NewRace") },
    { path: "/learn/:ruleset", component: lazyPage(() => import("./learn/Learn.tsx"), "Learn") },
    { path: "/clubs", component: lazyPage(() => import("./club/MyClubs.tsx"), "MyClubs") },
    { path: "/clubs/new", component: lazyPage(() => import("./club/NewClub.tsx"), "NewClub") },
    { path: "/clubs/:id", component: lazyPage(() => import("./club/ClubPage.tsx"), "ClubPage") },
    {
      path: "/clubs/:id/seasons/new",
      component: lazyPage(() => import("./season/NewSeason.tsx"), "NewSeason"),
    },
    { path: "/seasons/:id", component: lazyPage(() => import("./season/SeasonPage.tsx"), "SeasonPage") },
    { path: "/daily/:ruleset?", component: lazyPage(() => import("./daily/DailyPage.tsx"), "DailyPage") },
    { path: "/players/:id", component: lazyPage(() => import("./profile/ProfilePage.tsx"), "ProfilePage") },
    {
      path: "/leaderboard/:ruleset?",
      component: lazyPage(() => import("./leaderboard/LeaderboardPage.tsx"), "LeaderboardPage"),
    },
    { path: "/manual/:page", component: lazyPage(() => import("./manual/Manual.tsx"), "Manual") },
    { path: "/settings", component: lazyPage(() => import("./account/Settings.tsx"), "Settings") },
    { path: "/sign-in", component: lazyPage(() => import("./account/SignIn.tsx"), "AskForLink") },
    { path: "/sign-in/:code", component: lazyPage(() => import("./account/UseLink.tsx"), "UseLink") },
    { path: "*rest", component: NotFound },
  ],
});

function Footer(): JSX.Element {
  const [theme, setTheme] = createSignal(recall<string>("theme") ?? "light dark");
  createEffect(theme, (scheme) => {
    document.documentElement.style.colorScheme = scheme;
  });
  const choose = (scheme: string): void => {
    remember("theme", scheme);
    setTheme(scheme);
  };
  return (
    <footer>
      <p>
        <a href="/manual/mail">Playing by mail</a> · <a href="/manual/clocks">Clocks</a> ·{" "}
        <a href="/manual/clubs">Clubs</a> · <a href="/manual/ratings">Ratings</a> ·{" "}
        <a href="/manual/embedding">Embedding</a> ·{" "}
        <a href="/docs" rel="external">
          API
        </a>
        <br />
        Unofficial: not made or endorsed by the games' designers or publishers.
      </p>
      <Select label="Theme" options={THEMES} value={theme()} onChange={choose} />
    </footer>
  );
}

function App(): JSX.Element {
  return (
    <Router>
      {(route) => (
        <>
          <header class="top">
            <nav aria-label="Site">
              <a class="brand" href="/">
                Gruppetto
              </a>
              <a href="/new">New race</a>
              <a href="/clubs">Clubs</a>
              <Show when={session()} fallback={<a href="/sign-in">Sign in</a>}>
                <a href="/settings">Settings</a>
              </Show>
            </nav>
          </header>
          <main>
            <SignedOut />
            <Loading>{route.children}</Loading>
          </main>
          <Footer />
        </>
      )}
    </Router>
  );
}

render(App, document.getElementById("app") ?? document.body);
