pub fn walkthrough(walk: &mut Walk, word1: &str, word2: &str) -> usize {
    let (m, n) = (word1.len(), word2.len());
    let mut edits =
        Panel::table(m + 1, n + 1, |i, j| (i == 0 || j == 0).then_some(i + j));
    walk.step("Cell (i, j) is the fewest edits that turn the first i letters of word1 (rows) into the first j of word2 (columns). If one prefix is empty, each letter of the other takes one edit.");
    draw(walk, word1, word2, &edits);
    for (i, old) in word1.char_indices() {
        for (j, new) in word2.char_indices() {
            let sources = [(i, j), (i, j + 1), (i + 1, j)];
            let [replace, delete, insert] =
                sources.map(|(i, j)| edits[i][j].unwrap_or(0));
            let best = if old == new {
                replace
            } else {
                1 + replace.min(delete).min(insert)
            };
            edits[i + 1][j + 1] = Some(best);
            let choice = if old == new {
                format!(
                    "both end in '{old}', which is free. Copy the diagonal cell, {best}"
                )
            } else {
                format!(
                    "replace '{old}' (diagonal), delete it (above) or insert '{new}' (left). 1 + min({replace}, {delete}, {insert}) = {best}"
                )
            };
            walk.step(format!(
                "\"{}\" to \"{}\": {choice}.",
                &word1[..=i],
                &word2[..=j]
            ));
            let read = if old == new { &sources[..1] } else { &sources[..] };
            draw(walk, word1, word2, &edits).read(read).current((i + 1, j + 1));
        }
    }
    walk.step(
        "The last cell covers the whole of both words, so it holds the answer.",
    );
    draw(walk, word1, word2, &edits).chosen((m, n));
    edits[m][n].unwrap_or(0)
}

fn draw<'a>(
    walk: &'a mut Walk,
    word1: &str,
    word2: &str,
    edits: &[Vec<Option<usize>>],
) -> &'a mut Picture {
    walk.table("edits", edits)
        .row_labels(format!("-{word1}").chars())
        .column_labels(format!("-{word2}").chars())
}
