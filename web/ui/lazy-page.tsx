import type { JSX } from "@solidjs/web";
import { type Component, Loading, lazy } from "solid-js";
import { Alert } from "./parts.tsx";

const FIRST_PATH = location.pathname;

/**
 * Stands in for a page whose code did not load. A deploy removes the files that an open tab knows of, so it loads the
 * app afresh, once the router has changed the address. At the address that the tab loaded, that would only loop.
 */
export function NotLoaded(): JSX.Element {
  setTimeout(() => location.pathname !== FIRST_PATH && location.reload());
  return <Alert message="This page could not be loaded. Reload to try again." />;
}

/** A page that is fetched when it is first visited. */
export function lazyPage<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, Component>>,
  name: Name,
): Component {
  return lazy(async () => ({ default: (await load().catch(() => null))?.[name] ?? NotLoaded }));
}

/** A part of a page that is fetched when it is first shown. The rest of the page does not wait for it. */
export function lazyPart<Props extends object>(load: () => Promise<Component<Props>>): Component<Props> {
  const Part = lazy(async () => ({ default: await load().catch((): Component<Props> => NotLoaded) }));
  return (props) => (
    <Loading>
      <Part {...props} />
    </Loading>
  );
}
