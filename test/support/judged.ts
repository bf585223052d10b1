/** A judged decision. Unless told otherwise, she made the usual choice and it was as good as any. */
export function judged({
  round = 1,
  chance = 0.25,
  usual = chance,
  cost = 0,
  gain = 0,
  missed = false,
} = {}) {
  const made = { id: "4", label: "Play 4", winChance: chance, reason: "", cost };
  const best = cost > 0 ? { ...made, id: "7", winChance: chance + cost, cost: 0 } : made;
  return { decision: `d${round}`, prompt: "Choose.", round, missed, made, best, usualChance: usual, gain };
}
