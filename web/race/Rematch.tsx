import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, Show } from "solid-js";
import type { RematchInfo } from "../../schema/api/rematch.ts";
import type { View } from "../../schema/rulesets.ts";
import { get, post, RequestFailure } from "../network/api.ts";
import { Name } from "../ui/Name.tsx";
import { Form } from "../ui/parts.tsx";

/** Fetches something about the game's rematch, each time that it has a new one. Null until then, and if it cannot be had. */
function aboutRematch<Answer>(view: () => View, pathOf: (view: View) => string): () => Answer | null {
  const [fetched, setFetched] = createSignal<{ id: string; answer: Answer }>();
  const wanted = createMemo(() => ({ id: view().rematch, path: pathOf(view()) }), {
    equals: (a, b) => a.id === b.id,
  });
  createEffect(wanted, ({ id, path }) => {
    if (id)
      get<Answer>(path).then(
        (answer) => setFetched({ id, answer }),
        () => setFetched(undefined),
      );
  });
  return () => (fetched()?.id === wanted().id ? (fetched()?.answer ?? null) : null);
}

/** A player sees who asked and what she changed before she joins, as joining may start the race. */
export function RematchForPlayer(props: { view: View; children: JSX.Element }): JSX.Element {
  const navigate = useNavigate();
  const pathOf = ({ id }: View): string => `/games/${id}/rematch`;
  const info = aboutRematch<RematchInfo>(() => props.view, pathOf);
  /** Naming the old terms keeps her out of a rematch with other options that she has not yet seen. */
  const ask = async (path: string): Promise<{ id: string }> => {
    const { options, clock, visibility, rated } = await get<RematchInfo>(path);
    return post<View>(path, { options, clock, visibility, rated });
  };
  const [missed, setMissed] = createSignal<string>();
  const enter = async (): Promise<void> => {
    const [path, id] = [pathOf(props.view), props.view.rematch];
    try {
      navigate(`/games/${(await (id ? post<View>(path, { id }) : ask(path))).id}`);
    } catch (error) {
      if (id && error instanceof RequestFailure && error.code === "wrong-status") setMissed(id);
      else throw error;
    }
  };
  return (
    <Show
      when={missed() !== props.view.rematch}
      fallback={
        <>
          <p role="status">The rematch has started without you.</p>
          <RematchForSpectator view={props.view}>{props.children}</RematchForSpectator>
        </>
      }
    >
      <Show when={info()?.offer}>
        {(offer) => (
          <p>
            <Name of={{ name: offer().by ?? "Someone", program: offer().byProgram }} /> has asked for a
            rematch
            {offer().changes.length > 0 ? `, with changes. ${offer().changes.join(" ")}` : "."}
          </p>
        )}
      </Show>
      <Form class="row" onSubmit={enter}>
        <button type="submit" class="primary">
          {props.view.rematch ? "Join the rematch" : "Rematch"}
        </button>
        <Show when={!props.view.rematch}>
          <a class="button" href={`/new/${props.view.ruleset}?rematch=${props.view.id}`}>
            Rematch with other options
          </a>
        </Show>
        {props.children}
      </Form>
    </Show>
  );
}

/** A rematch may be private though this race was not, so the link is shown only if it leads to a race. */
export function RematchForSpectator(props: { view: View; children: JSX.Element }): JSX.Element {
  const next = aboutRematch<View>(
    () => props.view,
    ({ rematch }) => `/games/${rematch}`,
  );
  return (
    <div class="row">
      <Show when={next() && next()?.status !== "cancelled"}>
        <a class="button" href={`/games/${props.view.rematch}`}>
          Watch the rematch
        </a>
      </Show>
      {props.children}
    </div>
  );
}
