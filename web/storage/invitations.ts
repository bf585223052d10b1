import { recall, remember } from "./local-storage.ts";

/** The server keeps only an invitation's hash, so the browser that got the link keeps the link. The id is a game's or a club's. */
export function rememberInvitation(id: string, link: string | null): void {
  remember(`invitation.${id}`, link);
}

export function recallInvitation(id: string): string | null {
  return recall<string>(`invitation.${id}`);
}
