import type { Paging } from "../../../schema/api/game.ts";
import type { Honour, Profile, RaceRecord } from "../../../schema/api/profile.ts";
import type { Rating } from "../../../schema/api/ratings.ts";
import { RulesetId } from "../../../schema/rulesets.ts";
import type { Database } from "../../platform/database.ts";
import { identityOf, readAccount } from "./account-row.ts";
import { presentClubs } from "./clubs.ts";
import { ANYONE, type Count, gamesKnownTo, publicRaces, type Totals, totalsWith } from "./record.ts";
import { isStranger, takesInvitationsFrom, type Visitor } from "./strangers.ts";

// A player's profile as one visitor may see it.

const sum = (rows: readonly Totals[], name: Count): number => rows.reduce((all, row) => all + row[name], 0);

function recordIn(rows: readonly Totals[]): RaceRecord[] {
  return RulesetId.options.flatMap((ruleset) => {
    const own = rows.filter((row) => row.ruleset === ruleset);
    const races = sum(own, "races");
    return races > 0 ? { ruleset, races, wins: sum(own, "wins"), left: sum(own, "left") } : [];
  });
}

function headToHead(shared: readonly Totals[]): Profile["against"] {
  const [ahead, behind] = [sum(shared, "ahead"), sum(shared, "behind")];
  return { races: ahead + behind + sum(shared, "level"), ahead, behind };
}

/** A hidden race loses its date too, which would pair it with the same day's change in a rival's history. */
function withoutHiddenRaces(db: Database, viewerId: string | null, { history, ...rating }: Rating): Rating {
  const known = gamesKnownTo(
    db,
    viewerId,
    history.flatMap(({ game }) => game ?? []),
  );
  return {
    ...rating,
    history: history.map((point) =>
      point.game && known.has(point.game) ? point : { rating: point.rating, date: null, game: null },
    ),
  };
}

function honoursFor(db: Database, visitor: Visitor | null): Honour[] {
  return presentClubs(db)
    .filter(({ id, entry }) => entry?.visibility === "public" || visitor?.clubIds.includes(id))
    .flatMap(({ honours }) => honours)
    .sort((a, b) => Date.parse(b.wonAt) - Date.parse(a.wonAt));
}

/** `ratings` are hers, with every game named. Null if her account is closed, or hidden from this visitor. */
export function profileFor(
  db: Database,
  visitor: Visitor | null,
  ratings: readonly Rating[],
  paging: Paging,
): Profile | null {
  const account = readAccount(db);
  const { id, closed, listing, settings } = account;
  const [isOwn, all] = [visitor?.id === id, totalsWith(db, ANYONE)];
  const open = settings.openProfile || listing !== null || ratings.length > 0 || sum(all, "rated") > 0;
  if (closed || !(open || isOwn || !isStranger(db, visitor))) return null;
  const shared = visitor && !isOwn ? totalsWith(db, visitor.id) : null;
  const known = [
    ...all.filter(({ isPublic }) => isPublic || isOwn),
    ...(shared ?? []).filter(({ isPublic }) => !isPublic),
  ];
  return {
    player: identityOf(account),
    listing,
    open,
    ratings: ratings.map((rating) => (isOwn ? rating : withoutHiddenRaces(db, visitor?.id ?? null, rating))),
    record: recordIn(known),
    turns: { total: sum(known, "turns"), inTime: sum(known, "inTime") },
    against: shared && headToHead(shared),
    honours: honoursFor(db, visitor),
    mayInvite: !isOwn && takesInvitationsFrom(db, visitor),
    ...publicRaces(db, paging),
  };
}
