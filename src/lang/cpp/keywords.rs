//! A card's names that C++ reserves.

/// The keywords that a card might use as a name.
const KEYWORDS: &str = "and auto bool break case catch char class const continue default delete \
    do double else enum export float for friend goto if inline int long namespace new not operator \
    or private public register requires return short signed static struct switch template this \
    throw try union unsigned using virtual void while xor";

/// The name as a C++ solution writes it.
pub fn identifier(name: &str) -> String {
    let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == name);
    format!("{name}{}", if is_keyword { "_" } else { "" })
}
