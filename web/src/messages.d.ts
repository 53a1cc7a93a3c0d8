/** Written into the site by `cargo xtask web`: the page's few messages, by language and key. */
declare const messages: Record<string, Record<string, string>>;
export default messages;
