import type {
  Club,
  ClubChanges,
  ClubLog,
  ClubPreview,
  ClubVisibility,
  CreatedClub,
  MyClub,
  MyClubList,
  Role,
  Shelf,
  ShelfCourse,
} from "../schema/api/club.ts";
import type {
  ClubDelivery,
  ClubDeliveryList,
  ClubWebhook,
  ClubWebhookList,
  CreatedClubWebhook,
  NewClubWebhookInput,
} from "../schema/api/club-webhooks.ts";
import type { Invitation } from "../schema/api/game.ts";
import type { CourseRequest, RulesetId } from "../schema/rulesets.ts";
import { type Caller, withIdempotencyKey } from "./calls.ts";

/** A client's calls about clubs, as `client.clubs`. */
export class Clubs {
  readonly #client: Caller;

  constructor(client: Caller) {
    this.#client = client;
  }

  create(name: string, visibility?: ClubVisibility): Promise<CreatedClub> {
    return this.#client.call("POST", "/clubs", withIdempotencyKey({ name, visibility }));
  }

  async mine(): Promise<MyClub[]> {
    return (await this.#client.call<MyClubList>("GET", "/me/clubs")).clubs;
  }

  view(id: string): Promise<Club> {
    return this.#client.call("GET", `/clubs/${id}`);
  }

  change(id: string, changes: ClubChanges): Promise<Club> {
    return this.#client.call("PATCH", `/clubs/${id}`, { body: changes, repeatable: true });
  }

  /** Makes an invitation, and mails it to any addresses. With `renew`, every earlier one ends. */
  invite(id: string, request: { emails?: string[]; renew?: boolean } = {}): Promise<Invitation> {
    return this.#client.call("POST", `/clubs/${id}/invitations`, { body: request });
  }

  /** The club that `join` would join, or its refusal. */
  previewJoin(id: string, invite?: string): Promise<ClubPreview> {
    return this.#client.call("POST", `/clubs/${id}/join/preview`, { body: { invite }, repeatable: true });
  }

  join(id: string, invite: string): Promise<Club> {
    return this.#client.call("POST", `/clubs/${id}/join`, { body: { invite }, repeatable: true });
  }

  async leave(id: string): Promise<void> {
    await this.#client.call("POST", `/clubs/${id}/leave`);
  }

  setRole(id: string, player: string, role: Role): Promise<Club> {
    return this.#client.call("PATCH", `/clubs/${id}/members/${player}`, { body: { role }, repeatable: true });
  }

  async removeMember(id: string, player: string): Promise<void> {
    await this.#client.call("DELETE", `/clubs/${id}/members/${player}`);
  }

  async shelf(id: string): Promise<ShelfCourse[]> {
    return (await this.#client.call<Shelf>("GET", `/clubs/${id}/courses`)).courses;
  }

  shelve(
    id: string,
    course: { name: string; ruleset: RulesetId; stage: CourseRequest },
  ): Promise<ShelfCourse> {
    return this.#client.call("POST", `/clubs/${id}/courses`, { body: course, repeatable: true });
  }

  async unshelve(id: string, course: number): Promise<void> {
    await this.#client.call("DELETE", `/clubs/${id}/courses/${course}`);
  }

  async webhooks(id: string): Promise<ClubWebhook[]> {
    return (await this.#client.call<ClubWebhookList>("GET", `/clubs/${id}/webhooks`)).webhooks;
  }

  addWebhook(id: string, webhook: NewClubWebhookInput): Promise<CreatedClubWebhook> {
    return this.#client.call("POST", `/clubs/${id}/webhooks`, { body: webhook });
  }

  async deleteWebhook(id: string, webhook: string): Promise<void> {
    await this.#client.call("DELETE", `/clubs/${id}/webhooks/${webhook}`);
  }

  pingWebhook(id: string, webhook: string): Promise<ClubDelivery> {
    return this.#client.call("POST", `/clubs/${id}/webhooks/${webhook}/ping`);
  }

  /** What a webhook was sent, newest first. `after` is the `next` of the page before. */
  deliveries(id: string, webhook: string, after = ""): Promise<ClubDeliveryList> {
    return this.#client.call(
      "GET",
      `/clubs/${id}/webhooks/${webhook}/deliveries?${new URLSearchParams({ after })}`,
    );
  }

  /** What the organisers have done, newest first. `after` is the `next` of the page before. */
  log(id: string, { season = "", after = "" } = {}): Promise<ClubLog> {
    return this.#client.call("GET", `/clubs/${id}/log?${new URLSearchParams({ season, after })}`);
  }
}
