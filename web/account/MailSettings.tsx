import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import type { Account, AccountChanges } from "../../schema/api/account.ts";
import { LIMITS } from "../../schema/limits.ts";
import { MailFailing } from "./MailFailing.tsx";
import { SettingSelect, SettingsForm } from "./SettingsForm.tsx";
import { LinkForm } from "./SignIn.tsx";
import { Unconfirmed } from "./Unconfirmed.tsx";

const HOURS = Array.from({ length: 24 }, (_, hour): [string, string] => [`${hour}`, `${hour}:00`]);

const MODES: [Account["settings"]["mail"], string][] = [
  ["at-once", "As each turn comes"],
  ["digest", "In one digest a day"],
  ["off", "Never"],
];

export function MailSettings(props: {
  account: Account;
  change(changes: AccountChanges): Promise<void>;
  reload(): unknown;
}): JSX.Element {
  const settings = (): Account["settings"] => props.account.settings;
  const zones = (): [string, string][] =>
    [...new Set([settings().timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")])].map((zone) => [
      zone,
      zone.replaceAll("_", " "),
    ]);
  const save = async (form: FormData): Promise<void> => {
    await props.change({
      ...(props.account.email && {
        mail: MODES.find(([mode]) => mode === form.get("mail"))?.[0],
        digestHour: Number(form.get("digestHour")),
      }),
      timeZone: String(form.get("timeZone")),
      quietHours: form.get("from") ? { from: Number(form.get("from")), to: Number(form.get("to")) } : null,
    });
  };

  return (
    <section class="panel" aria-label="Mail">
      <h2>Mail</h2>
      <MailFailing account={props.account} />
      <Show
        when={props.account.email}
        fallback={
          <p>Add an address to get your turns by mail, play by reply, and sign in on other devices.</p>
        }
      >
        <p>
          Your address is <b>{props.account.email}</b>.
        </p>
      </Show>
      <Show when={props.account.claimedEmail} keyed>
        {(claimed) => <Unconfirmed email={claimed} reload={props.reload} />}
      </Show>
      <LinkForm
        isAwaited={props.account.claimedEmail !== null}
        label={props.account.email ? "Change it to" : "Email address"}
        button="Mail me a link"
        onSent={props.reload}
      />
      <SettingsForm save={save} button={props.account.email ? "Save mail settings" : "Save quiet hours"}>
        <div class="fields">
          <Show when={props.account.email}>
            <SettingSelect label="Mail my turns" name="mail" options={MODES} value={settings().mail} />
            <SettingSelect
              label="Digest at"
              name="digestHour"
              options={HOURS}
              value={`${settings().digestHour}`}
            />
          </Show>
          <SettingSelect label="Time zone" name="timeZone" options={zones()} value={settings().timeZone} />
          <SettingSelect
            label="Quiet from"
            name="from"
            options={[["", "No quiet hours"], ...HOURS]}
            value={`${settings().quietHours?.from ?? ""}`}
          />
          <SettingSelect
            label="Quiet until"
            name="to"
            options={HOURS}
            value={`${settings().quietHours?.to ?? 7}`}
          />
        </div>
        <p class="quiet">
          On a clock of {LIMITS.graceClockHours} hours or more, a deadline in your quiet hours moves to an
          hour after them. A turn that cannot wait for the digest or the morning is mailed at once.
        </p>
      </SettingsForm>
    </section>
  );
}
