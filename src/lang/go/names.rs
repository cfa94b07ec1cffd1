//! A card's names, as Go spells them.

use crate::lang::outline::capitalised;

const KEYWORDS: &str = "break case chan const continue default defer else fallthrough for func go \
    goto if import interface map package range return select struct switch type var";

pub fn identifier(name: &str) -> String {
    let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == name);
    format!("{name}{}", if is_keyword { "_" } else { "" })
}

/// Each name as it is and as it is exported, the usual one first.
pub fn spellings(names: &[String]) -> Vec<String> {
    names.iter().flat_map(|name| [identifier(name), capitalised(name)]).collect()
}
