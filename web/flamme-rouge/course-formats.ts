import type { Course, CourseRequest } from "../../schema/flamme-rouge/course.ts";
import { BASE_TEAMS } from "../../schema/flamme-rouge/tiles.ts";
import type { CourseFormat } from "../new-race/ruleset-form.ts";
import { lanesAfterEdit } from "./course-text.ts";
import { SquareTools } from "./SquareTools.tsx";
import { TileTools } from "./TileTools.tsx";

type Format = CourseFormat<CourseRequest, Course>;

export const COURSE_FORMATS: [Format, ...Format[]] = [
  {
    field: "tiles",
    label: "Tile letters",
    help: "Type or paste them as on a stage card: a to u, with a capital for the other face, and Peloton's 1 to 9.",
    example: "a b c g i D H q n t m K O L r e p J s f u",
    exampleFor: (seats) => (seats > BASE_TEAMS ? "^1 2 3 g i D H q ^9 4 t m K O L r e p J s f u" : null),
    keys: [
      [" b", "straight"],
      [" e", "left"],
      [" j", "right"],
      [" h", "easy left"],
      [" k", "easy right"],
      [" N", "climb"],
      [" L", "hill"],
      [" B", "descent"],
    ],
    Tools: TileTools,
  },
  {
    field: "squares",
    label: "Squares",
    help: "S is the start, a dot is flat, A climbs, D descends, C is cobbles, Z a supply zone, and F is past the finish. Only tiles have bends and a break-away square.",
    example: "SSSSSS.........AAAADDD..........FFFFF",
    keys: [
      ["...", "flat"],
      ["AAA", "climb"],
      ["DDD", "descent"],
      ["CCC", "cobbles"],
      ["ZZZ", "supply zone"],
    ],
    Tools: SquareTools,
    withText: (request, squares) => ({
      ...request,
      squares,
      lanes:
        (request.lanes && lanesAfterEdit(String(request.lanes), request.squares ?? "", squares)) || undefined,
    }),
  },
];
