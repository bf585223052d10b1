import type { JSX } from "@solidjs/web";
import { PACE_IDS, type Pace } from "../../schema/paces.ts";
import type { View } from "../../schema/rulesets.ts";
import { post } from "../network/api.ts";
import { rulesets } from "../network/catalogue.ts";
import { recall, remember } from "../storage/local-storage.ts";
import { Select } from "../ui/parts.tsx";

const PACE_LABELS: Readonly<Record<Pace, string>> = {
  live: "Live: minutes a turn",
  day: "A day a turn",
  days: "A few days a turn",
};

/** Seats her in a race of the game and pace that a form's `FindRace` fields name. */
export const findRace = (form: FormData): Promise<View> =>
  post("/games/find", { ruleset: form.get("wanted-ruleset"), pace: form.get("wanted-pace") });

function RememberedSelect(props: {
  label: string;
  name: string;
  options: [string, string][];
  usual?: string;
}): JSX.Element {
  return (
    <Select
      label={props.label}
      name={props.name}
      options={props.options}
      value={recall<string>(props.name) ?? props.usual ?? ""}
      onChange={(value) => remember(props.name, value)}
    />
  );
}

export function FindRace(): JSX.Element {
  return (
    <section class="panel find" aria-label="Race other people">
      <h3>Race other people</h3>
      <p>Take a seat in a public race, or open one. If nobody comes, bots can take the free seats.</p>
      <div class="row">
        <RememberedSelect
          label="Game"
          name="wanted-ruleset"
          options={rulesets().map(({ id, name }) => [id, name])}
        />
        <RememberedSelect
          label="Pace"
          name="wanted-pace"
          options={PACE_IDS.map((id) => [id, PACE_LABELS[id]])}
          usual="day"
        />
        <button type="submit" class="primary" name="find">
          Find me a race
        </button>
      </div>
    </section>
  );
}
