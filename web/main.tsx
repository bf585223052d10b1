import { createRouter } from "@solidjs/router";
import { type JSX, render } from "@solidjs/web";
import { Show } from "solid-js";
import { Settings } from "./account/Settings.tsx";
import { AskForLink, UseLink } from "./account/SignIn.tsx";
import { Home } from "./home/Home.tsx";
import { Alert } from "./parts.tsx";
import { RacePage } from "./race/RacePage.tsx";
import { forgotten, session } from "./session.ts";

const FORGOTTEN =
  "This server does not know you: you were signed out, or it was started on other data. Sign in by mail, or give a name and start afresh.";

function NotFound(): JSX.Element {
  return (
    <p>
      There is no such page. <a href="/">Go to your races.</a>
    </p>
  );
}

const Router = createRouter({
  routes: [
    { path: "/", component: Home },
    { path: "/games/:id", component: RacePage },
    { path: "/settings", component: Settings },
    { path: "/sign-in", component: AskForLink },
    { path: "/sign-in/:code", component: UseLink },
    { path: "*rest", component: NotFound },
  ],
});

function App(): JSX.Element {
  return (
    <Router>
      {(route) => (
        <>
          <header>
            <a class="brand" href="/">
              Gruppetto
            </a>
            <Show when={session()} fallback={<a href="/sign-in">Sign in</a>}>
              {(current) => (
                <a href="/settings">
                  <bdi>{current().player.name}</bdi> · Settings
                </a>
              )}
            </Show>
          </header>
          <main>
            <Alert message={forgotten() ? FORGOTTEN : null} />
            {route.children}
          </main>
          <footer>
            Unofficial: not made or endorsed by the games' designers or publishers.{" "}
            <a href="/docs" rel="external">
              API reference
            </a>
          </footer>
        </>
      )}
    </Router>
  );
}

render(App, document.getElementById("app") ?? document.body);
