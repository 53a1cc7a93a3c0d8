//! The protected names, encoded so that the repository never holds them.

/// Each name in rot13, then its usual renderings in other languages with every code point one
/// higher. A `$` after one means that only the whole word counts, since common words begin so.
pub const NAMES: [(&str, &str); 19] = [
    ("gbyxvra", "упмлйо упмлйжо ドヽレギヴ 扙尕釒 扙爿釒 톩킩"),
    ("ebuna", "спцбо спдбо ヮヽバヴ 洜汘 罘翱 骡骒图 록핝"),
    ("ebuveevz", "спцйсс спцйсйн спдйсс спдйсйн ヮビィルメ ヮビルメ 洜帍尕 洜帍爿 록힉립 spijsjn"),
    ("zbeqbe", "нпсепс ャレナヽレ 魕夛 목륵독륵"),
    ("tbaqbe", "дпоепс サヴナヽレ 创铏 剜鐹 冉夛 곥독륵"),
    ("uboovg", "цпввйу цпвйу дпввйу дпвйу ボピツド 霎毕牺 哉毕亻 哉毕旐 혹빘 혹빅특 ipcju"),
    ("fuver", "щйс$ щйсб$ щйсф$ щйспн$ щйсй$ ジヤゥィ 夐尕 夐爿 샥익억 bvfomboe"),
    ("hehx", "фсфл ェレグ 乍鲂兌 烐魰兌 욱룩큭"),
    ("anmthy", "обидфм ニセケレ ニセケヽレ 邤兺句尕 纴兺句尕 낙즉굵"),
    ("fnheba", "тбфспо ザェヮヴ 紣伧 紣倬 紣隇 삭욱롡"),
    ("tnaqnys", "джоебмэх дбоебмэх дбоебмх キヴチレブ 甙達夬 갅닭픅"),
    ("zvguevy", "нйхсйм нйусйм ムズルレ 秙铷 秙銁 믹슥릵"),
    ("zbevn", "нпсйѐ нпсйй нпсйя ャルィ 墩瑟些 摪瑟些 摪瑟亟 목릭악"),
    ("onyebt", "вбмспд パレヮケ 巵洜栽 밝록극 밝롞"),
    ("vfratneq", "йижодбсе бкижодбсе йтжодбсе ィゥソヴキレナ 艿棯务徸 艿辜栽 악익섽각득"),
    ("fnehzna", "тбсфнбо ザレミヴ 萩鲂曽 薪魰曽 삭룩맍"),
    ("ybguybevra", "мпумпсйжо ヮズヮルィヴ ヮズヮヽルォヴ 洜丞罘瑟恪 록슥록릭엕"),
    ("zvexjbbq", "мйцпмжтэ нйслгфе 幾暘寇枘 먹큭욱득"),
    ("evatjenvgu", "лпмэчжрсйисбл 挈輫は幾鬽 戓灶 戓靉 밙직앆렺"),
];

pub fn rot13(word: &str) -> String {
    let turn = |letter: u8| char::from(b'a' + (letter - b'a' + 13) % 26);
    word.bytes().map(turn).collect()
}

pub fn unshifted(word: &str) -> String {
    word.chars().filter_map(|letter| char::from_u32(u32::from(letter) - 1)).collect()
}
