import type { Choice } from "../../../../schema/tour/decisions.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { riderOf } from "../../common/riders.ts";
import { startWorth } from "./expected-gain.ts";
import { startLineAfter } from "./imagined-state.ts";
import type { Option } from "./option.ts";

/** A pick, a rest or a place on the grid. */
export function setupOption(state: StateView, seat: number, choice: Choice): Option {
  const { id, data } = choice;
  const start = startLineAfter(state, seat, choice);
  const subject = data.type === "pick" ? data.card.id : data.type === "place" ? data.rider : null;
  return {
    id,
    actions: [],
    tactics: { start, drawsWeather: state.phase === "draft" && state.format.weather === true },
    expectedGain: startWorth(start, seat),
    ...(subject && { rider: riderOf(start, subject).number }),
  };
}
