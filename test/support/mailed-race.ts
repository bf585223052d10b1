import { newPlayer, ok, playUntil } from "./api.ts";
import { caughtUp, confirmedPlayer } from "./mail.ts";

/** A race with no clock in round 1, where Ana alone takes mail. `after` lets time pass, and gives the text of each new mail. */
export async function mailedRace(clock, { seats = 2, settings = null } = {}) {
  const ana = await confirmedPlayer("Ana", settings);
  const others = await Promise.all(["Bo", "Cy"].slice(0, seats - 1).map(newPlayer));
  const { id } = await ana.create(["me", ...others.map(() => "open")], { options: {}, clock: null });
  for (const player of others) await ok(player.join(id));
  const players = [ana, ...others];
  await playUntil(id, players, (view) => view.state.round === 1);
  const after = async (ms = 0) => {
    await clock.wait(id, ms);
    await caughtUp(ana);
    const mails = await ana.inbox.unread();
    await ana.inbox.skip();
    return mails.map(({ text }) => text);
  };
  await after();
  return {
    id,
    players,
    after,
    post: (player, route, body) => player.post(`/v1/games/${id}/${route}`, body),
    async playTurn(player) {
      const { round } = (await player.view(id)).state;
      for (let view = await player.view(id); view.you.decision && view.state.round === round; )
        view = await player.choose(id);
    },
  };
}
