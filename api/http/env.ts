import type { Address } from "../objects/address/address.ts";
import type { Club } from "../objects/club/club.ts";
import type { Daily } from "../objects/daily/daily.ts";
import type { Directory } from "../objects/directory/directory.ts";
import type { Game } from "../objects/game/game.ts";
import type { Limiter } from "../objects/limiter/limiter.ts";
import type { Mailbox } from "../objects/mailbox/mailbox.ts";
import type { Player } from "../objects/player/player.ts";
import type { Ratings } from "../objects/ratings/ratings.ts";
import type { Bindings } from "../platform/bindings.ts";

/** The bindings as the Worker sees them, with every method of every object. Objects see each other through `ObjectEnv`. */
export interface Env extends Bindings {
  GAME: DurableObjectNamespace<Game>;
  PLAYER: DurableObjectNamespace<Player>;
  CLUB: DurableObjectNamespace<Club>;
  DAILY: DurableObjectNamespace<Daily>;
  RATINGS: DurableObjectNamespace<Ratings>;
  DIRECTORY: DurableObjectNamespace<Directory>;
  ADDRESS: DurableObjectNamespace<Address>;
  MAILBOX: DurableObjectNamespace<Mailbox>;
  LIMITER: DurableObjectNamespace<Limiter>;
}
