import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import { must } from "../../../platform/outcome.ts";
import { changeRiders, teamOf } from "../../common/riders.ts";
import { withPoints } from "../../common/stage-race.ts";
import { EXHAUSTION, sorted, without } from "./cards.ts";
import { AT_STAGE_START, type State } from "./state.ts";

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "traits-dealt":
      return { ...state, phase: "traits" };
    case "traits-offered":
      return { ...state, offers: [...state.offers, event.traits] };
    case "trait-picked":
      return {
        ...state,
        picks: [...state.picks, { seat: event.seat, rider: event.rider, trait: event.trait }],
      };
    case "traits-revealed":
      return changeRiders({ ...state, phase: "waiting" }, event.traits, (_, { trait }) => ({ trait }));
    case "stage-started": {
      const { stage, order } = event;
      const course = must(state.stages[stage - 1], "a course");
      return changeRiders(
        { ...state, phase: "placing", stage, course, order, round: 0 },
        event.decks,
        (_, { cards }) => ({
          ...AT_STAGE_START,
          drawPile: cards,
          exhaustionCarried: cards.filter((card) => card === EXHAUSTION).length,
        }),
      );
    }
    case "weather-set":
      return { ...state, course: { ...state.course, weather: event.weather } };
    case "bidding-started":
      return { ...state, phase: "bidding" };
    case "bids-revealed":
      return changeRiders({ ...state, shown: [] }, event.bids, ({ bids }, { card }) => ({
        committed: null,
        bids: [...bids, card],
      }));
    case "break-away-decided":
      return changeRiders(state, event.totals, ({ id, bids, played, recycled }) => {
        const winner = event.winners.find(({ rider }) => rider === id);
        return winner
          ? { bids: [], place: winner.to, played: [...played, ...bids] }
          : { bids: [], recycled: sorted([...recycled, ...bids]) };
      });
    case "bidders-shuffled":
      return changeRiders(
        state,
        event.riders.map((rider) => ({ rider })),
        ({ drawPile, recycled }) => ({ drawPile: sorted([...drawPile, ...recycled]), recycled: [] }),
      );
    case "slipstream-missed":
    case "wind-felt":
      return state;
    case "rider-crashed":
      return changeRiders(state, [event], () => ({ down: true }));
    case "rider-placed":
    case "rider-left-behind":
    case "rider-slipstreamed":
      return changeRiders(state, [event], () => ({ place: event.to }));
    case "round-started":
      return { ...state, phase: "racing", round: event.round };
    case "cards-drawn":
      return changeRiders(state, [event], ({ drawPile, hand }) => ({
        drawPile: without(drawPile, event.cards),
        hand: sorted([...hand, ...event.cards]),
      }));
    case "pile-reshuffled":
      return changeRiders(state, [event], ({ recycled }) => ({ drawPile: recycled, recycled: [] }));
    case "hand-recycled":
      return changeRiders(state, [event], ({ recycled, hand }) => ({
        recycled: sorted([...recycled, ...hand]),
        hand: [],
        spent: "secretly" as const,
      }));
    case "exhaustion-discarded":
      return changeRiders(state, [event], ({ hand }) => ({
        hand: without(hand, [EXHAUSTION]),
        discarded: [EXHAUSTION],
        spent: "secretly" as const,
      }));
    case "card-committed":
      return changeRiders(state, [event], ({ recycled, hand }) => ({
        committed: event.card,
        hand: [],
        recycled: sorted([...recycled, ...without(hand, [event.card])]),
      }));
    case "card-shown":
      return {
        ...state,
        shown: [...state.shown, { seat: event.seat, to: event.to, rider: event.rider, card: event.card }],
      };
    case "boost-set":
      return changeRiders(state, [event], () => ({ boost: event.boost }));
    case "first-set":
      return changeRiders(
        state,
        teamOf(state, event.seat).map(({ id }) => ({ rider: id })),
        ({ id }) => ({ drawsFirst: id === event.rider }),
      );
    case "cards-revealed":
      return changeRiders(
        { ...state, revealed: event.cards, shown: [], passed: [] },
        event.cards,
        ({ played, committed, drawPile }, { card }) => ({
          // A dummy commits nothing: his card comes straight off his pile, while it has any.
          drawPile: committed || drawPile.length === 0 ? drawPile : without(drawPile, [card]),
          committed: null,
          played: [...played, card],
        }),
      );
    case "trait-spent": {
      const revealed = state.revealed.map((one) =>
        one.rider === event.rider ? { ...one, value: one.value + event.adds } : one,
      );
      return changeRiders({ ...state, revealed }, [event], () => ({ spent: "yes" as const, discarded: [] }));
    }
    case "boost-passed":
      return { ...state, passed: [...state.passed, event.rider] };
    case "rider-moved": {
      const { card, value, from, to, effects } = event;
      return changeRiders({ ...state, revealed: [] }, [event], () => ({
        place: to,
        down: false,
        lastRide: { card, value, from, moved: to, effects, exhausted: false },
      }));
    }
    case "exhaustion-taken":
      return changeRiders(state, [event], ({ recycled, exhaustionTaken, lastRide }) => ({
        recycled: sorted([...recycled, EXHAUSTION]),
        exhaustionTaken: exhaustionTaken + 1,
        lastRide: lastRide && event.cause === "exposed" ? { ...lastRide, exhausted: true } : lastRide,
      }));
    case "rider-finished":
      return changeRiders(state, [event], () => ({ place: null, down: false, finish: event.finish }));
    case "times-taken":
      return changeRiders(state, event.times, (_, { seconds }) => ({ seconds }));
    case "stage-finished":
      return {
        ...state,
        phase: event.last ? "finished" : "waiting",
        ranking: event.ranking,
        results: [...state.results, event.results],
        classification: event.classification,
        points: withPoints(state.points, event.points),
      };
  }
}
