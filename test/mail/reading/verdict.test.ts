import { describe, expect, test } from "vitest";
import { judge, riderName } from "../../support/replies.ts";

const [FIRST, SECOND] = [riderName(1), riderName(2)];
const each = (position, made, texts) => texts.map((text) => [position, text, made]);

describe("a sure reply is played", () => {
  test.each([
    ...each("hand", "7", [
      "Seven",
      "I think I'll play the 7",
      "7Von meinem/meiner Galaxy gesendet",
      "7\n\n*Dr Anna Berg*\nSolicitor\nBerg & Low LLP\nE anna@example.org",
      "7\n\nThis message may be confidential.\nIf you have received it in error, please delete it.",
      "I'll go with the 7",
      "I’d like to play the seven, please",
      "Let's do the 7",
      "It's 7",
      "Rouleur plays a 7",
      "Rouleur: 7",
      "Rouleur -> 7",
      "The 7 for my rouleur",
      "7 on the Rouleur",
      "Roller 7",
      "The highest one",
      "Use the 7",
      "Play 7: to square 11",
      "*7*",
      "7️⃣",
      "7 :D",
      "7 bitte",
      "Die 7, danke",
      "7 s'il vous plaît",
      "7 por favor, gracias",
      "7 per favore",
      "7 alsjeblieft",
      "7 tak",
      "7 - Anna",
      "7 Anna",
      "7 /Anna",
      "7, cheers, A.",
      "7 thanks Annie",
      "7. Good luck all!",
      "7 Sendt fra min iPhone",
      "7Sent from my Galaxy",
      "7 Von meinem iPhone gesendet",
      "7\n\nSent from my iPhone 7",
      "7\n\nGet Outlook for iOS<https://aka.ms/o0ukef>",
      "7\n\nSent from my phone, please excuse any typos",
      "Sorry, I thought I had replied already.\n\n7",
      "Sorry for the delay, 7 please",
      "Apologies, didn't see this until now\n7",
      "Thanks!\n\n7",
      "My move: 7",
      "7\n\nHave a good weekend, and see you on the climb!",
      "7\n\nMit freundlichen Grüßen\nAnna Berg\nMuster GmbH\nHauptstraße 5\n10115 Berlin",
      "7\n\nAnna Berg\nHead of sales\nT: +44 20 7946 0958 | anna@example.org",
      "7\nThis e-mail is confidential. If you are not the intended recipient, delete it, and do not copy\nor use it.\n\nRegistered office: 3 High Street, Leeds",
    ]),
    ...each("hand", "7, 9", [
      "7, high",
      "7\nhigh",
      "7 and then the 9",
      "s 9, r 7",
      "7, and high for the sprinter",
      "7, the other one high",
      "Both high",
    ]),
    ...each("asked", "r, 7, e", [
      "1. Rouleur high\n2. Sprinter low",
      "a) Rouleur high\nb) Sprinter low",
      "R: high / S: low",
      "* Rouleur high\n* Sprinter low",
      "- r high\n- s low",
      "Rouleur high\nSprinted low",
      "High for the rouleur, low for the sprinter",
      "For the rouleur high for the sprinter low",
      "High rouleur low sprinter",
      "Rouleur\nhigh\nSprinteur\nlow",
      "r high\nand the other one low",
    ]),
    ...each("asked", "r, 7, 9", ["Both high", "High for both", "r and s high"]),
    ["asked", "Low for the sprinter and high for the rouleur", "s, e, 7"],
    ...each("asked", "r", [
      "R",
      "Hi,\nR\nThanks",
      "Rouleur first",
      "First rouleur, then sprinter",
      "Draw for the Rouleur",
    ]),
    ...each("asked", "first-s", [
      "first s",
      "first-s",
      "Always sprinter first",
      "Sprinteur first, from now on",
    ]),
    ...each("review", "keep", [
      "Same again",
      "Same",
      "No changes",
      "Carry on",
      "As before, thanks",
      "All the same",
    ]),
    ...each("review", "ride", [
      "Ride\n\nKeep up the good work!",
      "Ride on!\nEnjoy the ride",
      "Ride on until something happens",
    ]),
    ...each("review", "1 break, keep", [
      "1 brake",
      "Rider 1 breaks away",
      "1 breakaway",
      "Break with 1",
      "Number one attacks",
      `${FIRST} should break`,
      "1 break, others same",
      "1. break",
    ]),
    ...each("review", "1 break, 2 break, keep", [
      "1 and 2 break",
      "1 and 2 both break",
      "1, 2 break",
      "1 & 2 break",
      "Break with 1 and 2",
      `1. ${FIRST} break\n2. ${SECOND} break`,
    ]),
    ["review", "All steady", "1 steady, 2 steady, 3 steady, keep"],
    ["review", "1 break\nEveryone else steady", "1 break, 2 steady, 3 steady, keep"],
    ["review", "All steady, 1 break", "1 steady, 2 steady, 3 steady, 1 break, keep"],
    ["review", "Everyone follows 1", "2 follow 1, 3 follow 1, keep"],
  ])("%s: %j makes %s", (position, text, made) => {
    expect(judge(position, text)).toMatchObject({ made, trouble: null });
  });
});

describe("an unsure reply moves nothing, and suggests the likeliest move", () => {
  test.each([
    ...each("hand", "3", [
      "6\n*3",
      "6\n3*",
      "6 *3",
      "*3",
      "6\n\nHmm, let's do the 3",
      "6\n\nLet's do the 3 this round",
      "6. OK, 3",
      "6 -> 3",
      "6̶ 3",
      "6\n\nNein, doch lieber die 3",
      "6\nSorry, 3",
      "r 6\nr 3",
      "Not 6, 3",
      "3, not 6",
      "3?",
      "Three (3)",
      "6\n\nThanks\nAnna\n\nPS make it 3",
      "6\n\nSent from my iPhone\nBetter 3",
      "6 Sent from my iPhone, actually 3",
      "6\n-- \nAnna\n\nPS 3 instead",
    ]),
    ...each("hand", "7", [
      "7\n\nScrap that",
      "7\n\nRescinded",
      "7\n\nAnna\n\nBelay the order",
      "Don't play this:\n7",
      "7\nHigh five!",
      "7\n\nThanks, but hold on",
      "7\nno",
    ]),
    ["hand", "6\n3", "6, 3"],
    ["hand", "7, sprinter", "7"],
    ["asked", "Rouleur high\nSprintr lwo", "r, 7, e"],
    ["review", `1 break\n${SECOND.slice(0, -1)} far`, "1 break, 2 far, keep"],
    ["review", "1 break\nno wait, 2 break", "2 break, keep"],
    ["review", "1 break\n1 steady", "1 steady, keep"],
    ["review", "1 break\n\nSame again", "1 break, keep"],
    ["review", "Tell the lads to go easy.\nride", "ride"],
  ])("%s: %j suggests %s", (position, text, suggested) => {
    expect(judge(position, text)).toMatchObject({ made: "", trouble: expect.any(String), suggested });
  });

  test("the suggestion says all that it would do", () => {
    expect(judge("asked", "r 7>6>low, s hihg").meaning).toBe(
      "Your Rouleur plays 7, or else 6, or else his lowest card; Your Sprinteur plays his highest card",
    );
    expect(judge("review", "1 braek").meaning).toBe(
      `${FIRST} (1): break away; Ride this round on these orders`,
    );
  });

  test("it does not tell what an unseen hand holds", () => {
    expect([judge("asked", "r 7?").meaning, judge("asked", "r 5?").meaning]).toEqual([
      "Your Rouleur plays 7",
      "Your Rouleur plays 5",
    ]);
  });
});

test.each([
  ["tired", "Will look at this tonight.\n\nThanks\nE", "Emma Berg"],
  ["tired", "Thanks, E", "Emma Berg"],
  ["tired", "Thanks\nE", "Anna Berg"],
  ["asked", "On the train, I will answer tonight.\n\nCheers,\nS", "Sam Berg"],
  ["asked", "say: good luck all\n\nR", "Rita Berg"],
  ["hand", "7 - E", "Emma Berg"],
  ["hand", "7 for the sprinter", "Anna Berg"],
  ["hand", "The other one low", "Anna Berg"],
  ["hand", "Is it 7", "Anna Berg"],
  ["hand", "I am away until 7 January.", "Anna Berg"],
  ["hand", "holiday 7", "Anna Berg"],
  ["review", "Keep it up!", "Anna Berg"],
  ["review", "Enjoy the ride", "Anna Berg"],
  ["review", "1 break, 2", "Anna Berg"],
  ["tired", "E. Berg", "Emma Berg"],
  ["hand", "7 Low", "Sam Low"],
  ...[
    "6... 3",
    "The lowest, 3",
    "Should I play the 7",
    "Thanks for the 7",
    "Sorry, my son typed\n7",
    "7\nОтмена",
    "7\n❌",
    "7\nCheers\nAnna\nPeruuta",
    "7\nHave a rethink",
    "7\nGet rid of that mail",
    "7\n-- \nAnna\nforget that",
    "7\nPlease ignore this email, it was sent in error",
    "7\nPlease consider the environment before printing this email\nscrap that",
    "7\n> == Which card? ==\nactually 4\n> [3] Play 3",
  ].map((text) => ["hand", text, "Anna Berg"]),
  ...[
    "1 break\nAubin Hammer",
    "1 break\n--\n2 far",
    "1 goes, 2 sits",
    "1 rest, 2 break",
    "1 to 3 break",
    "1 steady then break",
    "OK all, 1 break",
    "Both break",
    "Going for a ride",
  ].map((text) => ["review", text, "Anna Berg"]),
])("%s: %j from %s moves nothing", (position, text, name) => {
  expect(judge(position, text, name).made).toBe("");
});

test("an initial under a move is her signature, and she is told if it could have been a card", () => {
  expect(judge("hand", "7\n\nE", "Emma Berg")).toMatchObject({ made: "7", initial: "E" });
  expect(judge("tired", "E", "Emma Berg").made).toBe("e");
});

test("a phone's signature is no part of a message", () => {
  expect(judge("hand", "say: well ridden Sent from my iPhone").say).toEqual(["well ridden"]);
  expect(judge("hand", "say: bien joué Envoyé de mon iPhone").say).toEqual(["bien joué"]);
  expect(judge("hand", "say: I was sent from my team to win").say).toEqual([
    "I was sent from my team to win",
  ]);
});

test.each([
  ["help", { kind: "help" }],
  ["Hi, help please", { kind: "help" }],
  ["?", { kind: "help" }],
  ["Status?", { kind: "status" }],
  ["holiday 7", { kind: "holiday", days: 7 }],
  ["Holiday for two weeks please\n\nAnna", { kind: "holiday", days: 14 }],
  ["3 days' holiday", { kind: "holiday", days: 3 }],
  ["holiday", { kind: "holiday", days: null }],
  ["I'm back!", { kind: "back" }],
  ["Sorry all, I resign.", { kind: "resign" }],
  ["Rematch?", { kind: "rematch" }],
  ["Yes please", { kind: "yes" }],
  ["Ja, danke\n\nVon meinem iPhone gesendet", { kind: "yes" }],
  ["No thanks", { kind: "no" }],
])("%j asks for %j", (text, request) => {
  expect(judge("hand", text)).toMatchObject({ made: "", doubt: null, requests: [request] });
});

test.each(["yes\nhang on", "resign\n\nonly joking", "holiday 7\nOlvídalo"])("%j asks for nothing", (text) => {
  expect(judge("hand", text)).toMatchObject({ doubt: expect.any(String), requests: [] });
});

test("a signature that cannot be read does not stop her from confirming", () => {
  expect(judge("hand", "yes\n\nAnna Berg\nSome odd motto here").requests).toEqual([{ kind: "yes" }]);
});

test("200 long lines that look like addresses are read to an end", () => {
  expect(judge("hand", `${"a@".repeat(195)}\n`.repeat(200)).made).toBe("");
});

test("a yes falls with a line that could be a move or the end of a message", () => {
  const said = "say: I have been thinking about this climb for days, and I will play";
  expect(judge("hand", `yes\n${said}\n7`)).toMatchObject({ made: "", requests: [] });
});
