import type { GameChanges, GameSetup, JoinPreview } from "../../../schema/api/setup.ts";
import type { GameEvent, View } from "../../../schema/rulesets.ts";
import { isChangeableBy, type JoiningPlayer, seatOf, visibilityOf } from "../../engine/game-facts.ts";
import { unlessStatus } from "../../engine/lobby.ts";
import { unlessConfirmed } from "../../engine/rated.ts";
import { changeTerms, isSame, termsOf } from "../../engine/rematch.ts";
import { offerTo } from "../../engine/seating.ts";
import { stepFrom } from "../../engine/step.ts";
import { viewOf } from "../../engine/view.ts";
import { accept, type Outcome, refuse } from "../../platform/outcome.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { invitationUse } from "./invitations.ts";
import { readCreated } from "./log.ts";
import type { Store } from "./store.ts";

// Showing how a game is set up, and changing that in its lobby.

const SOMEONE_HAS_JOINED = refuse(
  "wrong-status",
  "You cannot change the race: another player has joined it as it is.",
);

export function setupOf({ db, facts }: Store): GameSetup {
  const { ruleset, setup, clock } = readCreated(db, facts.snapshot);
  const { rules } = rulesetOf(ruleset);
  return {
    name: facts.name,
    options: rules.optionsOf(setup),
    courses: setup.stages,
    clock,
    visibility: visibilityOf(facts),
    rated: facts.snapshot.rated,
    rules: rules.describeOptions(setup),
  };
}

export function previewJoin(
  store: Store,
  playerId: string | null,
  invitationHash: string | null,
): Outcome<JoinPreview> {
  const offer = offerTo(store.facts, playerId, invitationUse(store.db, invitationHash));
  return offer.ok ? accept({ ...offer.value, setup: setupOf(store) }) : offer;
}

/** Changes what the host names, and nothing else. Her options must have passed the ruleset's schema. */
export function changeSetup(store: Store, player: JoiningPlayer, changes: GameChanges): Outcome<View> {
  const [{ db, facts }, playerId] = [store, player.id];
  if (playerId !== facts.hostId) return refuse("not-host", "Only the host can change a race.");
  if (!isChangeableBy(facts, playerId))
    return unlessStatus(facts.snapshot, "lobby", "change the race") ?? SOMEONE_HAS_JOINED;
  const created = readCreated(db, facts.snapshot);
  const before = termsOf(created);
  const terms = changeTerms(rulesetOf(created.ruleset).rules, before, facts.snapshot.seats, changes);
  if (!terms.ok) return terms;
  const refusal = seatOf(facts, playerId) !== null && unlessConfirmed(terms.value, player);
  if (refusal) return refusal;
  const { name = facts.name } = changes;
  const events: GameEvent[] = isSame(terms.value, before) ? [] : [{ type: "game-changed", ...terms.value }];
  if (events.length > 0 || name !== facts.name) store.revise({ name }, stepFrom(store.context, events));
  return accept(viewOf(store.facts, playerId));
}
