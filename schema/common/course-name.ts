/** What a custom course is called if it was given no name. It is apart from the schemas so that the app needs no zod. */
export const UNNAMED_COURSE = "Custom course";
