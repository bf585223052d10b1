import { areSamePreferences } from "../../../schema/preferences.ts";
import type { JoiningPlayer } from "../../engine/game-facts.ts";
import { changesNothingPublic, transferPlayer } from "../../engine/transfer.ts";
import { passMessagesOn } from "./messages.ts";
import type { Store } from "./store.ts";
import { deleteKeysOf } from "./turn-keys.ts";

/** Passes a player's seat, hosting and messages to her successor, or with null erases them. */
export function applyTransfer(store: Store, playerId: string, successor: JoiningPlayer | null): void {
  const transfer = transferPlayer(store.facts, playerId, successor);
  const { members, hostId, watchers, offers, loans } = transfer;
  const held = store.facts.members.find((member) => member.playerId === playerId)?.preferences;
  const hasNewPreferences = held && !areSamePreferences(held, successor?.preferences ?? held);
  store.transaction(() => {
    if (!successor) deleteKeysOf(store.db, playerId);
    const passedMessages = passMessagesOn(store.db, playerId, successor?.id ?? null);
    if (passedMessages || !changesNothingPublic(store.facts, transfer))
      store.revise({ hostId, watchers, offers, loans }, store.stepFor(transfer), members);
    // Everyone sees a revision, and her preferences are her own business.
    else if (hasNewPreferences) store.commit(store.stepFor(transfer), members);
    store.passFormerSeatsOn(playerId, successor);
  });
}
