import type { Env } from "./env.ts";
import { app } from "./http/app.ts";

export { Directory } from "./directory/directory.ts";
export { Game } from "./game/game.ts";
export { Player } from "./player/player.ts";

export default { fetch: app.fetch } satisfies ExportedHandler<Env>;
