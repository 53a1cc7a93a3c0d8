//! `quintette c`: a C file on the machine, with no window.

use memoforge_machine::{Buffering, End, Limits, Machine, Mistake, Options, Settings, compile};
pub use memoforge_machine::{Source, limits::SOURCE_BYTES};
use quintette_shell::Msg;
use quintette_shell::lang::{Catalog, Language};
use serde_json::json;

use crate::GAME;
use crate::words::Teller;

/// A list of a million lost nodes is told by its first few.
const MOST_LEAKS: usize = 10;

pub struct Report {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Nothing after a fault.
    pub exit: Option<u8>,
    /// Warnings, and then the fault or the leaks, each as `file:line: text`.
    pub remarks: Vec<String>,
    pub json: String,
}

fn catalog(language: Language) -> Result<Catalog, String> {
    let language =
        if GAME.front.languages.contains(&language) { language } else { Language::ENGLISH };
    let path = format!("{}/{}.ftl", language.code(), GAME.front.id);
    let messages = GAME.front.locales.get_file(path).and_then(|it| it.contents_utf8());
    let mut catalog = Catalog::new(language);
    catalog.add(language, messages.unwrap_or_default().to_owned())?;
    Ok(catalog)
}

/// `arguments` follow the program's name in `argv`. An error is why the file does not compile.
pub fn run(
    source: &Source<'_>,
    arguments: Vec<Vec<u8>>,
    steps: Option<u64>,
    to_terminal: bool,
    language: Language,
) -> Result<Report, String> {
    let text = catalog(language)?;
    let told = |it: &Mistake| Teller { text: &text, listing: None, files: &[] }.note(&it.note);
    // A header is named from the main file's folder.
    let folder = source
        .name
        .rsplit_once(['/', '\\'])
        .map_or("", |(folder, _)| &source.name[..=folder.len()]);
    let at = |file: &str, line: memoforge_machine::Line| {
        format!("{}{file}:{}", if line.file > 0 { folder } else { "" }, line.number)
    };
    let program = compile(source, &Options::default())
        .map_err(|it| format!("{}: {}", at(&it.file, it.line), told(&it)))?;
    let warning = |it: &Mistake| text.with(Msg("memoforge-warning"), [("reason", told(it).into())]);
    let mut remarks = Vec::from_iter(
        program.warnings.iter().map(|it| format!("{}: {}", at(&it.file, it.line), warning(it))),
    );

    let mut settings =
        Settings::new(Limits { steps: steps.unwrap_or(Limits::BATCH.steps), ..Limits::BATCH });
    settings.arguments.extend(arguments);
    settings.buffering = if to_terminal { Buffering::Lines } else { Buffering::Full };
    let mut machine = Machine::new(program.into(), settings);
    let end = machine.finish();
    let files = &machine.program().files;
    let teller = Teller { text: &text, listing: None, files };
    let file = |line: memoforge_machine::Line| &files[usize::from(line.file)];
    let (exit, fault) = match end {
        End::Exit(status) => {
            let leaks = machine.unfreed();
            remarks.extend(
                leaks.iter().take(MOST_LEAKS).map(|it| {
                    format!("{}: {}", at(file(it.born), it.born), teller.note(&it.note()))
                }),
            );
            let total = [("count", leaks.len().into()), ("size", machine.heap_bytes().into())];
            remarks.extend((leaks.len() > 1).then(|| {
                format!("{}: {}", source.name, text.with(Msg("memoforge-leak-total"), total))
            }));
            (Some(status), None)
        }
        End::Fault(fault) => {
            let (kind, message) = (fault.kind.name(), teller.notes(&fault.notes));
            remarks.push(format!("{}: {kind}: {message}", at(file(fault.line), fault.line)));
            (
                None,
                Some(
                    json!({ "kind": kind, "line": fault.line.number, "message": message, "file": file(fault.line) }),
                ),
            )
        }
    };
    let json = json!({
        "stdout": String::from_utf8_lossy(machine.stdout()),
        "stderr": String::from_utf8_lossy(machine.stderr()),
        "exit": exit,
        "fault": fault,
        "leaked_bytes": machine.heap_bytes(),
        "steps": machine.steps(),
        "remarks": remarks,
    });
    Ok(Report {
        stdout: machine.stdout().to_vec(),
        stderr: machine.stderr().to_vec(),
        exit,
        remarks,
        json: json.to_string(),
    })
}
