import type { Directory } from "./directory/directory.ts";
import type { Game } from "./game/game.ts";
import type { Player } from "./player/player.ts";

export interface Env {
  GAME: DurableObjectNamespace<Game>;
  PLAYER: DurableObjectNamespace<Player>;
  DIRECTORY: DurableObjectNamespace<Directory>;
  /** Where people reach the service. Without it, links use the address of the request. */
  PUBLIC_URL?: string | null;
  /** Set by `npm start` from the data folder. Cloudflare needs none: waking an object stores nothing there. */
  ID_SALT?: string | null;
}

/** There is one Directory object for games. */
export function directoryOf(env: Env): DurableObjectStub<Directory> {
  return env.DIRECTORY.getByName("games");
}
