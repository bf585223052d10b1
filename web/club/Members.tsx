import type { JSX } from "@solidjs/web";
import { createMemo, createSignal, Show } from "solid-js";
import type { Club, Role } from "../../schema/api/club.ts";
import { markedName } from "../../schema/program-mark.ts";
import { AskFirst } from "../account/AskFirst.tsx";
import { request } from "../network/api.ts";
import { ProfileLink } from "../profile/ProfileLink.tsx";
import { session } from "../storage/session.ts";
import { Name } from "../ui/Name.tsx";
import { LongList } from "./LongList.tsx";
import type { ClubProps } from "./live-club.ts";

type Member = Club["members"][number];

/** A longer list gets a search field. */
const FEW_MEMBERS = 20;

const isSelf = ({ player }: Member): boolean => player.id === session()?.player.id;

/** Without case and accents. */
const searchable = (text: string): string =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** What an organiser can do to a member. `onDone` gets a sentence that says what was done. */
function Controls(props: ClubProps & { member: Member; onDone(news: string): void }): JSX.Element {
  const name = (): string => markedName(props.member.player);
  const path = (): string => `${props.live.path}/members/${props.member.player.id}`;
  const changeRole = async (role: Role): Promise<void> => {
    const news = `${name()} is now ${role === "organiser" ? "an organiser" : "an ordinary member"}.`;
    const { live, onDone } = props;
    live.show(await request<Club>("PATCH", path(), { role }));
    onDone(news);
  };
  const remove = async (): Promise<void> => {
    const { live, onDone, member } = props;
    await request("DELETE", path());
    live.show({
      ...props.club,
      members: props.club.members.filter(({ player }) => player.id !== member.player.id),
    });
    onDone(`${markedName(member.player)} has been removed.`);
  };
  return (
    <div class="club-controls">
      <Show
        when={props.member.role === "organiser"}
        fallback={
          <AskFirst
            class="small"
            label="Appoint"
            fullLabel={`Appoint ${name()}`}
            question={`Make ${name()} an organiser?`}
            yes="Make an organiser"
            act={() => changeRole("organiser")}
          >
            <p>Organisers are equals. Each runs seasons, invites people, and can remove anyone, even you.</p>
          </AskFirst>
        }
      >
        <AskFirst
          class="small"
          label={isSelf(props.member) ? "Step down" : "Demote"}
          fullLabel={isSelf(props.member) ? undefined : `Demote ${name()}`}
          question={
            isSelf(props.member) ? "Step down as an organiser?" : `Make ${name()} an ordinary member?`
          }
          yes="Make an ordinary member"
          act={() => changeRole("member")}
        >
          <p>Only an organiser can undo this.</p>
        </AskFirst>
      </Show>
      <Show when={!isSelf(props.member)}>
        <AskFirst
          class="small"
          label="Remove"
          fullLabel={`Remove ${name()}`}
          question={`Remove ${name()} from the club?`}
          yes="Remove from the club"
          act={remove}
        >
          <p>
            They are drawn for no more race days, but keep their points and finish the races that they are in.
            To come back, they need an invitation link that is made after this.
          </p>
        </AskFirst>
      </Show>
    </div>
  );
}

export function Members(props: ClubProps): JSX.Element {
  const [search, setSearch] = createSignal("");
  const [news, setNews] = createSignal("");
  let heading: HTMLHeadingElement | undefined;
  const sorted = createMemo(() => {
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const rankOf = (member: Member): number => (member.role === "organiser" ? 0 : isSelf(member) ? 1 : 2);
    return props.club.members.toSorted(
      (a, b) => rankOf(a) - rankOf(b) || compare(a.player.name, b.player.name),
    );
  });
  const found = createMemo(() => {
    const sought = searchable(search());
    return sorted().filter(({ player }) => searchable(player.name).includes(sought));
  });
  const onDone = (done: string): void => {
    setNews(done);
    // The button that had the focus is about to go.
    setTimeout(() => heading?.focus());
  };
  return (
    <section class="panel" aria-label="Members">
      <h2 ref={heading} tabindex="-1">
        Members
      </h2>
      <Show when={props.club.members.length > FEW_MEMBERS || search()}>
        <label>
          Find a member
          <input
            type="search"
            dir="auto"
            onInput={(event) => {
              setSearch(event.currentTarget.value);
              setNews("");
            }}
          />
        </label>
      </Show>
      <p role="status">{news() || (found().length === 0 ? "No member has such a name." : "")}</p>
      <LongList items={found()} keyOf={({ player }) => player.id}>
        {(member) => (
          <>
            <span>
              <ProfileLink id={member().player.id}>
                <Name of={member().player} />
              </ProfileLink>
              {isSelf(member()) ? " (you) " : " "}
              <Show when={member().role === "organiser"}>
                <span class="club-badge">Organiser</span>
              </Show>
            </span>
            <Show when={props.club.role === "organiser"}>
              <Controls club={props.club} live={props.live} member={member()} onDone={onDone} />
            </Show>
          </>
        )}
      </LongList>
    </section>
  );
}
