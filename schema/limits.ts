/** The stated limits on input. This file imports nothing, so the page can use it without bundling zod. */
export const LIMITS = {
  bodyBytes: 16_384,
  nameCharacters: 60,
  /** The length of a course as pasted, separators included. */
  courseCharacters: 1_000,
  courseSquares: 300,
  courseRows: 150,
  stages: 21,
  /** The length of a decision, choice or action id as sent. */
  idCharacters: 100,
  invitationsPerGame: 20,
  messageCharacters: 500,
  messagesPerMinute: 10,
  messagesPerSeat: 2_000,
  /** A private message that is still unread after this many minutes is mailed. */
  unreadMinutes: 10,
  messagesPerPage: 200,
  eventsPerPage: 500,
  gamesPerPage: 100,
  /** After this many turns missed in a row, a bot keeps the seat until its player comes back. */
  missedTurns: 3,
  /** With no clock, the others may give a player's seat to a bot once the game has waited this many days for her. */
  waitDays: 14,
  /** She is warned at least this many days before they may. */
  warningDays: 3,
  /** The days of holiday that each seat has in a game. */
  holidayDays: 30,
  /** On a clock of at least this many hours, a deadline moves out of its player's quiet hours. */
  graceClockHours: 12,
  /** The most time that quiet hours add to one turn. */
  graceHours: 12,
  /** A game that has not filled after this many days is called off. */
  lobbyDays: 30,
  /** The size of a reply by mail, attachments and all. */
  mailBytes: 1_048_576,
  /** How long a mailed sign-in link lasts. */
  linkHours: 24,
  /** The sign-in links that may be mailed to one address. */
  linksPerHour: 5,
  /** The invitations that one player may have mailed, each seat that she keeps for someone included. */
  invitationMailsPerDay: 20,
  /** The answers that are mailed to one player's replies that moved nothing. */
  answersPerHour: 12,
  /** The same for answers that ask her to confirm something, or say that a message was not passed on. */
  questionsPerHour: 60,
  clubMembers: 1_000,
  /** The clubs that one player may belong to. */
  clubs: 50,
  invitationsPerClub: 200,
  shelfCourses: 100,
  seasonsPerClub: 200,
  raceDays: 52,
  adjustmentsPerSeason: 1_000,
  /** The links to one season's calendar that a member may hold. Each of her tokens has its own. */
  calendarLinks: 20,
  /** The most that a place or an adjustment may be worth. */
  points: 10_000,
  reasonCharacters: 200,
  /** The length of a listed program's description. */
  descriptionCharacters: 200,
  /** A listed program is shown for this many minutes after it was last seen. */
  programSeenMinutes: 30,
  /** The host is offered a built-in bot if a program has not taken its seat after this many seconds. */
  programWaitSeconds: 60,
  /** A player leaves the leaderboard after this many days with no rated race. */
  leaderboardIdleDays: 180,
  tokens: 100,
  webhooks: 5,
  minClockSeconds: 10,
  maxClockSeconds: 14 * 86_400,
} as const;

export const DEFAULT_MAIL_DELAY_SECONDS = 60;
export const DEFAULT_CLOCK_SECONDS = 2 * 86_400;
