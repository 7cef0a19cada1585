import { t } from "@lingui/core/macro";
import { queryClient } from "../../api/queries";
import type { Schemas } from "../../api/types";
import type { Wording } from "../../api/wording";

export type Circle = Schemas["Circle"];

export const refusals: Wording = {
  malformed: () => t`Use up to 30 ordinary characters.`,
  not_owner: () => t`Only the circle's owner may do that.`,
  unknown_circle: () => t`You are not in this circle, or it has ended.`,
  unknown_circle_link: () => t`This link is mistyped, or no longer good. Ask for a new one.`,
  circle_full: () => t`This circle has as many members as it can take.`,
  too_many_circles: () => t`You are in too many circles. Leave one first.`,
};

export const refreshCircles = () => queryClient.invalidateQueries({ queryKey: ["circles"] });
