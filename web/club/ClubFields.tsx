import type { JSX } from "@solidjs/web";
import type { ClubVisibility } from "../../schema/api/club.ts";
import { Select } from "../ui/parts.tsx";

const VISIBILITIES: [ClubVisibility, string][] = [
  ["private", "Private: only its members"],
  ["public", "Public: anyone with its address"],
];

/** A club's name and who sees it. `readClubFields` reads them from the form. */
export function ClubFields(props: { name: string; visibility: ClubVisibility }): JSX.Element {
  return (
    <>
      <label>
        Name of the club
        <input name="club" value={props.name} required autocomplete="off" dir="auto" />
      </label>
      <Select label="Who sees it" name="visibility" options={VISIBILITIES} value={props.visibility} />
      <p class="quiet">
        This goes for its members' names, its standings and all its races. Only a public club's standings can
        be shown on another site. Either way, joining needs an invitation.
      </p>
    </>
  );
}

export const readClubFields = (form: FormData): { name: string; visibility: string } => ({
  name: String(form.get("club")),
  visibility: String(form.get("visibility")),
});
