import type { JSX } from "@solidjs/web";
import type { AdvisedChoice } from "../../schema/api/coach.ts";
import { percent } from "./words.ts";
import "./advised.css";

/** A choice with its chance and the coach's reason, as an item of a list. */
export function Advised(props: {
  choice: AdvisedChoice;
  caption: string;
  children?: JSX.Element;
}): JSX.Element {
  return (
    <li class="advised">
      <b class="chance">{percent(props.choice.winChance)}</b>
      <div>
        <small class="caption">{props.caption}</small>
        <b>{props.choice.label}</b>
        <small class="reason">{props.choice.reason}</small>
      </div>
      {props.children}
    </li>
  );
}
