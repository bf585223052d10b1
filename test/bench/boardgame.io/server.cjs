// boardgame.io on its file store, with a trivial move on a state that is sent in.
const { FlatFile, Server } = require("boardgame.io/server");

process.once("message", async ({ folder, state }) => {
  const game = {
    name: "race",
    setup: () => ({ ...state, moves: 0 }),
    moves: {
      ride: ({ G }) => {
        G.moves++;
      },
    },
  };
  const server = Server({ games: [game], db: new FlatFile({ dir: folder, logging: false }), origins: [] });
  await server.db.connect();
  const listener = server.app.listen(0, "127.0.0.1", () => process.send(listener.address().port));
});
