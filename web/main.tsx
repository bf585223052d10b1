import { createRouter } from "@solidjs/router";
import { type JSX, render } from "@solidjs/web";
import { Show } from "solid-js";
import { Home } from "./home/Home.tsx";
import { Alert } from "./parts.tsx";
import { RacePage } from "./race/RacePage.tsx";
import { forgotten, session } from "./session.ts";

const FORGOTTEN =
  "This server does not know you, so your earlier races are not here. They return if it is started on its earlier data. You can give a name and start afresh meanwhile.";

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
            <Show when={session()}>{(current) => <bdi>{current().player.name}</bdi>}</Show>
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
