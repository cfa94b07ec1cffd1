/**
 * @param {string} word1
 * @param {string} word2
 * @return {number}
 */
function minDistance(word1, word2) {
    // above[j] is the answer for i letters of word1 and j of word2.
    let above = Array.from({ length: word2.length + 1 }, (_, j) => j);
    for (let i = 0; i < word1.length; i++) {
        const row = [i + 1];
        for (let j = 0; j < word2.length; j++) {
            // Replace, delete or insert.
            const cheapest = Math.min(above[j], above[j + 1], row[j]);
            row.push(word1[i] === word2[j] ? above[j] : cheapest + 1);
        }
        above = row;
    }
    return above[word2.length];
}
