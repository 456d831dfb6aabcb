import * as z from "zod";
import { idOf, type Lesson } from "../../runner/lessons/lesson.js";

/** Its id is a hash of all the rest, so nothing else need be checked. */
export const storedLesson = z
  .looseObject({ id: z.string() })
  .refine(({ id, ...rest }) => id === idOf(rest as Omit<Lesson, "id">), {
    error: "it was changed after it was learned",
  });
