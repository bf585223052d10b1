// How a program's mark goes with its name. This file imports nothing, so the page can use it without bundling zod.

export interface Marked {
  program?: boolean;
}

export interface Named extends Marked {
  name: string;
}

/** To be spread beside a name. The API leaves `program` out for a person. */
export const markOf = (player: Marked | null | undefined): Marked =>
  player?.program ? { program: true } : {};

/** A name for plain text, where no picture can mark it. */
export const markedName = ({ name, program }: Named): string => (program ? `${name} (program)` : name);
