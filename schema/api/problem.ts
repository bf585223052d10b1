import { z } from "zod";
import { LIMITS } from "../limits.ts";

/** Every error that the API gives. A problem's `type` is the address of its `help`. */
export const PROBLEMS = {
  "malformed-json": {
    status: 400,
    title: "The body is not JSON",
    help: "Send one JSON object, encoded as UTF-8.",
  },
  unauthenticated: {
    status: 401,
    title: "A valid token is needed",
    help: "Send `Authorization: Bearer TOKEN`, with the token that `POST /v1/players` gave you.",
  },
  "link-spent": {
    status: 401,
    title: "That link no longer works",
    help: `A link works once, within ${LIMITS.linkHours} hours. \`POST /v1/sign-in-links\` sends another.`,
  },
  "private-game": {
    status: 401,
    title: "That game is private",
    help: "Only an unlisted or public game can be embedded.",
  },
  "scope-needed": {
    status: 403,
    title: "This token may not do that",
    help: "Use a token with the scope that the route names.",
  },
  "address-needed": {
    status: 403,
    title: "A confirmed address is needed",
    help: "Ask for a link with `POST /v1/sign-in-links`, and use it.",
  },
  "not-seated": {
    status: 403,
    title: "You have no seat in this game",
    help: "Join the game first, or send the token of a player who has.",
  },
  "not-your-decision": {
    status: 403,
    title: "That decision is another seat's",
    help: "Answer the decision in `you.decision` of your own view.",
  },
  "not-host": {
    status: 403,
    title: "Only the host may do that",
    help: "The host is the player who created the game.",
  },
  "not-member": {
    status: 403,
    title: "Only the club's members may do that",
    help: "Join the club with an organiser's invitation.",
  },
  "not-organiser": {
    status: 403,
    title: "Only an organiser may do that",
    help: "The club's founder is an organiser, and organisers can appoint others.",
  },
  "invitation-needed": {
    status: 403,
    title: "An invitation is needed",
    help: "Send the code or the link that the host gave you as `invite`.",
  },
  "not-found": {
    status: 404,
    title: "Not found",
    help: "Check the address. To anyone outside it, a private game or club looks like one that does not exist.",
  },
  "method-not-allowed": {
    status: 405,
    title: "Wrong method",
    help: "Use one of the methods in the `Allow` header.",
  },
  "body-timeout": {
    status: 408,
    title: "The body did not arrive",
    help: "Send all of the body straight after the headers. Nothing was done, so it is safe to send the request again.",
  },
  "decision-settled": {
    status: 409,
    title: "That decision is settled",
    help: "Another choice was made first, and stands. Fetch the view for the next decision.",
  },
  "decision-not-open": {
    status: 409,
    title: "That decision is not open",
    help: "Fetch the view and answer the decision in `you.decision`, if there is one.",
  },
  "wrong-status": {
    status: 409,
    title: "The game's status does not allow that",
    help: "Free seats are for the lobby, talk begins with the race, actions need it running, and an export needs it to be over.",
  },
  "rematch-differs": {
    status: 409,
    title: "The rematch has other options",
    help: "A game has one rematch, set up by the first to ask. Send no body to join it as it is.",
  },
  "no-claim": {
    status: 409,
    title: "No address is waiting to be confirmed",
    help: "Claim one first, by sending your token with `POST /v1/sign-in-links`.",
  },
  "game-damaged": {
    status: 409,
    title: "That game's file is damaged",
    help: "`errors` names the file, within the data folder. `gruppetto remove game` deletes it for you.",
  },
  "too-many-invitations": {
    status: 409,
    title: "This game has enough invitations",
    help: `A game has at most ${LIMITS.invitationsPerGame}. Each is good for every free seat, so share one again.`,
  },
  "too-many-messages": {
    status: 409,
    title: "This seat has said enough",
    help: `A seat sends at most ${LIMITS.messagesPerSeat} messages in a game.`,
  },
  "too-many-held": {
    status: 409,
    title: "You have enough of these",
    help: `A player has at most ${LIMITS.tokens} tokens, ${LIMITS.webhooks} webhooks and ${LIMITS.clubs} clubs. A club has at most ${LIMITS.clubMembers} members, ${LIMITS.seasonsPerClub} seasons and ${LIMITS.shelfCourses} courses.`,
  },
  "body-too-large": {
    status: 413,
    title: "The body is too large",
    help: `A body has at most ${LIMITS.bodyBytes} bytes, and a mail ${LIMITS.mailBytes}.`,
  },
  "unsupported-media-type": {
    status: 415,
    title: "The body must be JSON",
    help: "Send `Content-Type: application/json`.",
  },
  "invalid-input": {
    status: 422,
    title: "The input is not valid",
    help: "`errors` names each field at fault, with the cause.",
  },
  "illegal-choice": {
    status: 422,
    title: "That is not on offer",
    help: "`choices` lists the choices or actions that are.",
  },
  "wrong-pairing-code": {
    status: 422,
    title: "That pairing code does not work",
    help: "The link has not been used. The claimant gets a new code from `POST /v1/me/claim/code`.",
  },
  "key-reused": {
    status: 422,
    title: "That key was for another request",
    help: "Send a new `Idempotency-Key` with each new request.",
  },
  "too-many-requests": {
    status: 429,
    title: "That is too fast",
    help: "Try again after the seconds in `Retry-After`.",
  },
  "internal-error": {
    status: 500,
    title: "The server failed",
    help: "The fault is the server's. It is safe to send a move again.",
  },
  "unsupported-format": { status: 501, title: "That format is not offered", help: "Ask for `format=json`." },
  "no-mail": {
    status: 501,
    title: "This server sends no mail",
    help: "Its operator has not set mail up. The project's docs/mail-hosting.md says how.",
  },
  unavailable: {
    status: 503,
    title: "The server is busy",
    help: "Try again after the seconds in `Retry-After`. It is safe to send a move again.",
  },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export const Problem = z
  .object({
    type: z.string().describe("Identifies the error, and leads to its documentation."),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe("The cause, in a sentence that can be shown to a person."),
    errors: z
      .array(z.object({ field: z.string(), message: z.string() }))
      .optional()
      .describe("The fields at fault, as dotted paths such as `options.stages.0.tiles`."),
    choices: z
      .array(z.object({ id: z.string(), label: z.string() }))
      .optional()
      .describe("What would have been legal."),
  })
  .meta({ id: "Problem", description: "An error, after RFC 9457." });
export type Problem = z.infer<typeof Problem>;
