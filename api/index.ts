import { app } from "./http/app.ts";
import type { Env } from "./http/env.ts";
import { email } from "./http/inbound-mail.ts";
import { answerCrowd } from "./http/spectators/spectators.ts";
import { callerOfRequest, traffic } from "./platform/fair-share/traffic.ts";

export { Address } from "./objects/address/address.ts";
export { Club } from "./objects/club/club.ts";
export { Daily } from "./objects/daily/daily.ts";
export { Directory } from "./objects/directory/directory.ts";
export { Game } from "./objects/game/game.ts";
export { Limiter } from "./objects/limiter/limiter.ts";
export { Mailbox } from "./objects/mailbox/mailbox.ts";
export { Player } from "./objects/player/player.ts";
export { Ratings } from "./objects/ratings/ratings.ts";

export default {
  fetch(request, env, ctx) {
    traffic.note(callerOfRequest(request), Date.now());
    return answerCrowd(request) ?? app.fetch(request, env, ctx);
  },
  email,
} satisfies ExportedHandler<Env>;
