import { percent } from "../support/contest.ts";
import { raceInThreads } from "../support/threads.ts";

const RACES = { "flamme-rouge": 600, tour: 300 };
const BANDS = 5;
const TARGET = { behindChampion: 0.05, calibration: 0.07 };

/** A rider who has all but lost has nothing left to throw away. So `novice` is ranked among its equals, as `steady` is. */
const TABLES = {
  steady: { rider: "steady", rivals: "steady", judgeOneIn: 12 },
  novice: { rider: "novice", rivals: "novice", judgeOneIn: 24 },
  outclassed: { rider: "novice", rivals: "steady", judgeOneIn: 12 },
  champion: { rider: "champion", rivals: "steady", judgeOneIn: 12 },
  coach: { rider: "coach", rivals: "steady" },
};

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const points = (share, digits = 1) => (100 * share).toFixed(digits);
const verdict = (isMet) => (isMet ? "" : " MISSED");
const isWanted = (name, setting) => (process.env[setting] ?? name).split(",").includes(name);

function reportCalibration(judged) {
  const byBand = Object.groupBy(judged, ({ stated }) => Math.min(BANDS - 1, Math.floor(stated * BANDS)));
  for (let band = 0; band < BANDS; band++) {
    const inBand = byBand[band] ?? [];
    const [stated, real] = [
      mean(inBand.map((one) => one.stated)),
      mean(inBand.map(({ won }) => Number(won))),
    ];
    console.log(
      `  Stated ${points(stated)}%, won ${points(real)}%, in ${inBand.length} decisions.${verdict(Math.abs(stated - real) <= TARGET.calibration)}`,
    );
  }
}

for (const [ruleset, races] of Object.entries(RACES).filter(([id]) => isWanted(id, "RULESET"))) {
  console.log(ruleset);
  const module = import.meta.resolve("../support/coached.ts");
  const rows = {};
  for (const [name, table] of Object.entries(TABLES)) {
    if (!isWanted(name, "RIDERS")) continue;
    const { rider, rivals } = table;
    const results = await raceInThreads(module, { ruleset, ...table }, races);
    const judged = results.flatMap((result) => result.judged);
    const row = {
      wins: mean(results.map(({ won }) => Number(won))),
      gap: mean(judged.map(({ gap }) => gap)),
    };
    rows[name] = row;
    const detail =
      rider === "coach"
        ? `Advising one race takes ${Math.round(mean(results.map(({ ms }) => ms)))} ms of CPU.`
        : `A decision costs ${points(row.gap, 2)} points, ${points(mean(judged.map(({ cost }) => cost)), 2)} of them beyond noise, over ${judged.length}.`;
    console.log(
      `  ${rider} wins ${percent(row.wins, results.length)} of ${results.length} against three ${rivals}. ${detail}`,
    );
    if (rider === "steady") reportCalibration(judged);
  }
  const { novice, steady, champion, coach } = rows;
  if (coach && champion)
    console.log(
      `  Advice less champion: ${points(coach.wins - champion.wins)} points.${verdict(champion.wins - coach.wins <= TARGET.behindChampion)}`,
    );
  if (novice && steady && champion)
    console.log(
      `  Cost: novice above steady above champion.${verdict(novice.gap > steady.gap && steady.gap > champion.gap)}`,
    );
}
