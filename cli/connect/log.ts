import type { MyGame } from "../../schema/api/game.ts";

const stamped = (text: string): string => `${new Date().toTimeString().slice(0, 8)} ${text}`;

export const tell = (news: string): void => console.log(stamped(news));

export const warn = (trouble: string): void => console.error(stamped(trouble));

export const nameOf = ({ id, title }: Pick<MyGame, "id" | "title">): string =>
  `${JSON.stringify(title)} (${id})`;
