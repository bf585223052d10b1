import type { JSX } from "@solidjs/web";
import type { Course, CourseRequest } from "../../schema/flamme-rouge/course.ts";
import type { EditorProps } from "../new-race/ruleset-form.ts";
import { NamedWeather } from "./NamedWeather.tsx";

/** The lanes and the weather of a course of squares. */
export function SquareTools(props: EditorProps<CourseRequest, Course>): JSX.Element {
  return (
    <>
      <label class="wide">
        Lanes. A digit from 1 to 3 for each square, or nothing for two lanes all the way.
        <textarea
          rows="3"
          inputmode="numeric"
          value={String(props.request.lanes ?? "")}
          onInput={({ currentTarget: { value } }) =>
            props.write({ ...props.request, lanes: value.trim() ? value : undefined })
          }
        />
      </label>
      <NamedWeather {...props} />
    </>
  );
}
