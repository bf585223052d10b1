import type { JSX } from "@solidjs/web";
import type { Account, AccountChanges } from "../../schema/api/account.ts";
import { SettingSelect, SettingsForm } from "./SettingsForm.tsx";

const NO_STRANGERS = "Past rivals and clubmates";

export function ProfileSettings(props: {
  account: Account;
  change(changes: AccountChanges): Promise<void>;
}): JSX.Element {
  const save = (form: FormData): Promise<void> =>
    props.change({
      openProfile: form.get("openProfile") === "true",
      refuseStrangers: form.get("refuseStrangers") === "true",
    });
  return (
    <section class="panel" aria-label="Profile">
      <h2>Profile</h2>
      <p>
        <a href={`/players/${props.account.player.id}`}>Your profile</a> has your ratings, your record and
        your public races. It never shows your address.
      </p>
      <SettingsForm save={save} button="Save profile settings">
        <div class="fields">
          <SettingSelect
            label="Who can see it"
            name="openProfile"
            options={[
              ["false", NO_STRANGERS],
              ["true", "Everyone"],
            ]}
            value={`${props.account.settings.openProfile}`}
          />
          <SettingSelect
            label="Who can invite me to a race"
            name="refuseStrangers"
            options={[
              ["false", "Everyone"],
              ["true", NO_STRANGERS],
            ]}
            value={`${props.account.settings.refuseStrangers}`}
          />
        </div>
        <p class="quiet">Once you have played a rated race, everyone can see it, whatever you choose here.</p>
      </SettingsForm>
    </section>
  );
}
