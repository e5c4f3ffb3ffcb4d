/** True for absent text, and for text in which nothing can be seen. */
export function isBlank(text: string | null | undefined): boolean {
  return !/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(text ?? "");
}

/** Words that only send the reader elsewhere, as in "See the migration guide at docs/v3.md for details". */
const SIGNPOSTS = new Set(
  `a and are at consult described details doc docs document documentation documented file follow for found full guide
  here how in info information instructions is link migrate migrating migration migrations more note notes of on or
  please read readme refer section see steps the there this to under upgrade upgrading`.split(/\s+/),
);

/** A URL, anything with a file extension, or ASCII with a path separator. */
const PATH = /^\w+:\/\/|.\.[a-z]{1,8}(#.*)?$|^(?=[!-~]+$).*[/\\]/i;
/** A path to a document whose name has spaces in it. */
const SPACED_PATH = /^[^\s/\\]*[/\\][^,;:\n]*\.(md|txt|rst|html|pdf|docx?)$/i;

/** True if a note says something itself, and does not merely point to a file or a page. */
export function isInlineText(note: string | null | undefined): boolean {
  if (!note || isBlank(note) || SPACED_PATH.test(note.trim())) return false;
  const tokens = note.split(/[\s`"'<>()[\],;]+/).map((token) => token.replace(/[.:!]$/, ""));
  const words = tokens.filter((token) => /[\p{L}\p{N}]/u.test(token) && !PATH.test(token));
  if (!tokens.some((token) => PATH.test(token))) return true;
  return words.some((word) => !SIGNPOSTS.has(word.toLowerCase()) && !/^v\d+$/i.test(word));
}
