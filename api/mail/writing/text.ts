import type { Block, Link } from "../../rulesets/mail-blocks.ts";

// A letter's blocks as plain text.

const textOfLink = ({ id, label, url }: Link): string => `${id ? `[${id}] ` : ""}${label}\n    ${url}`;

const textOfList = (list: readonly string[]): string => list.map((item) => `* ${item}`).join("\n");

function textOfBlock(block: Block): string {
  if ("heading" in block) return `== ${block.heading} ==`;
  if ("prompt" in block) return textOf([{ heading: block.prompt }, ...block.blocks]);
  if ("text" in block) return block.link ? `${block.text}\n${textOfLink(block.link)}` : block.text;
  if ("list" in block) return textOfList(block.plainList ?? block.list);
  if ("preformatted" in block) return block.preformatted;
  if ("table" in block) return textOfList(block.plain);
  if ("plain" in block) return block.plain;
  if ("links" in block) return block.links.map(textOfLink).join("\n");
  // Like cards have a button each, but are one choice.
  if ("buttons" in block)
    return [...new Set(block.buttons.flatMap(({ buttons }) => buttons.map(textOfLink)))].join("\n");
  // A divider needs no text, and the sentence beside a profile says what is coming.
  return "";
}

export const textOf = (blocks: readonly Block[]): string =>
  blocks.map(textOfBlock).filter(Boolean).join("\n\n");
