import { comeBack, holiday } from "../../api/engine/holidays.ts";
import { stepFrom } from "../../api/engine/step.ts";
import { vote } from "../../api/engine/votes.ts";
import { HOUR_MS } from "../../api/platform/time.ts";
import { NO_PREFERENCES } from "../../schema/preferences.ts";
import { accepted, flammeRougeGame } from "./games.ts";

/** A race in memory whose first round begins at `start`, where seat 0 has these quiet hours, with what players can do about their time. */
export function table({ hours = 48, start = "2027-01-04T12:00Z", quietHours = null, ...rest } = {}) {
  const game = flammeRougeGame({ clock: hours && { seconds: hours * 3600 }, ...rest });
  game.now = Date.parse(start);
  game.preferences = [{ ...NO_PREFERENCES, quietHours }];
  while (game.state.round === 0) game.choose(game.waiting[0]);
  const apply = (...events) => game.commit(stepFrom(game.context, events));
  const cast = (seat, motion, agree = true) => apply(...vote(game.snapshot, seat, motion, agree));
  return Object.assign(game, {
    apply,
    vote: cast,
    /** Gives a seat's player new preferences, as her account does. */
    prefer(seat, changes) {
      const earlierPreferences = game.preferences;
      game.preferences = game.seats.map((at) =>
        at === seat ? { ...NO_PREFERENCES, ...earlierPreferences[at], ...changes } : earlierPreferences[at],
      );
      return game.commit(stepFrom({ ...game.context, earlierPreferences }, []));
    },
    wait: (ms) => {
      game.now += ms;
    },
    pause: () => game.seats.map((seat) => cast(seat, "pause")),
    resume: (seat = 0) => cast(seat, "pause", false),
    holiday: (seat, days) => apply(...accepted(holiday(game.snapshot, seat, days, game.now))),
    comeBack: (seat) => apply(...comeBack(game.snapshot, seat, game.now)),
    substitute: (seat) => apply({ type: "seat-taken", seat }),
    resign: (seat) => apply({ type: "bot-seated", seat, level: "steady" }),
    /** Leaves a seat with the bot, as three missed turns do. */
    vanish: (seat) => apply(...Array(3).fill({ type: "turn-ended", seat, missed: true })),
    seat: (seat) => game.view(null).seats[seat],
    hoursLeft: (seat) => (Date.parse(game.seat(seat).deadline) - game.now) / HOUR_MS,
  });
}
