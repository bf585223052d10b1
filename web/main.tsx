import { createRouter } from "@solidjs/router";
import { type JSX, render } from "@solidjs/web";
import { Show } from "solid-js";
import { Home } from "./home/Home.tsx";
import { RacePage } from "./race/RacePage.tsx";
import { session } from "./session.ts";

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
          <main>{route.children}</main>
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
