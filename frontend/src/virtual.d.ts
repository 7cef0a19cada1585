// The plugins in `tools/` make these modules when the client is built.

declare module "virtual:lesson/*" {
  const played: import("./table/lesson").PlayedLesson;
  export default played;
}

declare module "virtual:rule-books" {
  /** By game and language, as in "durak/en". */
  const books: Record<string, () => Promise<{ default: import("marked").MarkedToken[] }>>;
  export default books;
}
