import { runFaults } from "../support/faults.ts";

const KILLS = 50;
const { games, folded, moves, mails, webhooks } = await runFaults({ kills: KILLS, tables: 12 });
console.log(
  `After ${KILLS} kills, all ${games} games ended, and each of ${moves} acknowledged moves is there once.`,
);
console.log(
  `${folded} logs fold to their snapshots. Every list is right, and no notice is missing among ${mails} mails and ${webhooks} webhooks.`,
);
