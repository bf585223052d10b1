import { z } from "zod";
import { Club, ClubInvitationRequest, ClubPreview, MemberChanges } from "../../../schema/api/club.ts";
import { Invitation, JoinRequest } from "../../../schema/api/game.ts";
import { markedName } from "../../../schema/program-mark.ts";
import { invitedClub } from "../../mail/writing/invitation.ts";
import { hashOf } from "../../platform/credentials.ts";
import { callClub, callPlayer } from "../call-object.ts";
import { storeAndMail } from "../invitation-mail.ts";
import { hashOfInvitation, newClubInvitation } from "../invitations.ts";
import { signedInPlayer, TOKEN_OPTIONAL } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { problems, unwrap } from "../problem.ts";
import { json, router } from "../router.ts";
import { CLUB_ROUTE, ClubParams, MEMBER_PROBLEMS, ORGANISER_PROBLEMS } from "./clubs.ts";
import { callerIdOf } from "./games.ts";

const JOIN_PROBLEMS = [
  "unauthenticated",
  "invitation-needed",
  "not-found",
  "too-many-held",
  ...BODY_PROBLEMS,
] as const;

const MemberParams = ClubParams.extend({ player: z.string().describe("The member's id.") });

export const clubMembers = router();

clubMembers.openapi(
  {
    ...CLUB_ROUTE,
    method: "post",
    path: "/v1/clubs/{id}/invitations",
    operationId: "createClubInvitation",
    summary: "Make an invitation, mail it, or renew the link",
    description:
      "For an organiser. Any number of people can join with it. Mail counts against your invitations for the day.",
    request: { params: ClubParams, body: json(ClubInvitationRequest, "Whom to mail it to, if anyone.") },
    responses: {
      201: json(Invitation, "The invitation."),
      ...problems(
        ...ORGANISER_PROBLEMS,
        "too-many-invitations",
        "address-needed",
        "no-mail",
        ...BODY_PROBLEMS,
      ),
    },
  },
  async (c) => {
    const [organiser, { id }, { emails, renew }] = [
      await signedInPlayer(c),
      c.req.valid("param"),
      c.req.valid("json"),
    ];
    const invitation = newClubInvitation(c, id);
    const invite = (hash: string | null): Promise<Club> =>
      callClub<Club>(c.env, id, (club) => club.invite(organiser.id, hash, renew));
    await storeAndMail(c, {
      senderId: organiser.id,
      emails,
      ids: { club: id },
      draft: async () => ({
        kind: "club-invitation",
        from: markedName(organiser),
        url: invitation.inviteUrl,
        ...invitedClub(await invite(null)),
      }),
      store: () => invite(hashOf(invitation.invite)),
    });
    return c.json(invitation, 201);
  },
);

clubMembers.openapi(
  {
    ...CLUB_ROUTE,
    method: "post",
    path: "/v1/clubs/{id}/join/preview",
    operationId: "previewJoinClub",
    summary: "See which club an invitation is to",
    description: "Changes nothing, and refuses as joining would.",
    security: TOKEN_OPTIONAL,
    request: { params: ClubParams, body: json(JoinRequest, "As for joining.") },
    responses: { 200: json(ClubPreview, "The club."), ...problems(...JOIN_PROBLEMS) },
  },
  async (c) => {
    const [caller, hash] = [await callerIdOf(c), hashOfInvitation(c.req.valid("json").invite)];
    return c.json(
      await callClub<ClubPreview>(c.env, c.req.valid("param").id, (club) => club.previewJoin(caller, hash)),
      200,
    );
  },
);

clubMembers.openapi(
  {
    ...CLUB_ROUTE,
    method: "post",
    path: "/v1/clubs/{id}/join",
    operationId: "joinClub",
    summary: "Join a club",
    description:
      "Joining again changes nothing. One who was removed needs an invitation that was made since.",
    request: { params: ClubParams, body: json(JoinRequest, "An organiser's invitation.") },
    responses: { 200: json(Club, "The club."), ...problems(...JOIN_PROBLEMS) },
  },
  async (c) => {
    const [player, { id }] = [await signedInPlayer(c), c.req.valid("param")];
    const hash = hashOfInvitation(c.req.valid("json").invite);
    unwrap(await callPlayer(c.env, player.id, (own) => own.checkRoomForClub(id)));
    return c.json(await callClub<Club>(c.env, id, (club) => club.join(player, hash)), 200);
  },
);

clubMembers.openapi(
  {
    ...CLUB_ROUTE,
    method: "post",
    path: "/v1/clubs/{id}/leave",
    operationId: "leaveClub",
    summary: "Leave a club",
    description:
      "You keep your points, and your seats in running races. The last organiser must appoint another first, unless she is the last member, when the club closes.",
    request: { params: ClubParams },
    responses: {
      204: { description: "You are not a member." },
      ...problems(...MEMBER_PROBLEMS, "wrong-status"),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    await callClub(c.env, c.req.valid("param").id, (club) => club.leave(id));
    return c.body(null, 204);
  },
);

clubMembers.openapi(
  {
    ...CLUB_ROUTE,
    method: "patch",
    path: "/v1/clubs/{id}/members/{player}",
    operationId: "changeClubMember",
    summary: "Make a member an organiser, or an ordinary member again",
    description: "For an organiser.",
    request: { params: MemberParams, body: { ...json(MemberChanges, "Her role."), required: true } },
    responses: {
      200: json(Club, "The club."),
      ...problems(...ORGANISER_PROBLEMS, "wrong-status", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const [by, { id, player }, { role }] = [
      await signedInPlayer(c),
      c.req.valid("param"),
      c.req.valid("json"),
    ];
    return c.json(await callClub<Club>(c.env, id, (club) => club.changeRole(by.id, player, role)), 200);
  },
);

clubMembers.openapi(
  {
    ...CLUB_ROUTE,
    method: "delete",
    path: "/v1/clubs/{id}/members/{player}",
    operationId: "removeClubMember",
    summary: "Remove a member",
    description: "For an organiser. The member keeps her points, and her seats in running races.",
    request: { params: MemberParams },
    responses: {
      204: { description: "She is not a member." },
      ...problems(...ORGANISER_PROBLEMS, "wrong-status"),
    },
  },
  async (c) => {
    const [by, { id, player }] = [await signedInPlayer(c), c.req.valid("param")];
    await callClub(c.env, id, (club) => club.removeMember(by.id, player));
    return c.body(null, 204);
  },
);
