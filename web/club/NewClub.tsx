import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import type { CreatedClub } from "../../schema/api/club.ts";
import { AddressField, claimAddress } from "../account/AddressField.tsx";
import { newKey, postOnce, signUp } from "../network/api.ts";
import { rememberInvitation } from "../storage/invitations.ts";
import { rememberReturnPath } from "../storage/return-to.ts";
import { Form, NameField } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { ClubFields, readClubFields } from "./ClubFields.tsx";

export function NewClub(): JSX.Element {
  const navigate = useNavigate();
  /** If an answer is lost and she asks for the same club again, she gets the one that was made. */
  const keys = new Map<string, string>();
  titleTab(() => "Found a club");
  const found = async (form: FormData): Promise<void> => {
    const request = readClubFields(form);
    const key = keys.get(JSON.stringify(request)) ?? newKey();
    keys.set(JSON.stringify(request), key);
    await signUp(form);
    const email = await claimAddress(form);
    const { id, inviteUrl } = await postOnce<CreatedClub>("/clubs", request, key);
    rememberInvitation(id, inviteUrl);
    if (email) rememberReturnPath(`/clubs/${id}`);
    navigate(`/clubs/${id}`, { replace: true });
  };
  return (
    <section class="panel narrow">
      <h1>Found a club</h1>
      <p>You become its organiser, and get a link with which others join.</p>
      <Form onSubmit={found}>
        <ClubFields name="" visibility="private" />
        <NameField />
        <AddressField />
        <button type="submit" class="primary">
          Found the club
        </button>
      </Form>
    </section>
  );
}
