/** Written into the site by `cargo xtask web`: the files of `code/`, the shared one first. */
declare const modules: { name: string; bytes: number }[];
export default modules;
