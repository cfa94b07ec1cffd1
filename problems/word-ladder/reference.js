/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {number}
 */
function ladderLength(beginWord, endWord, wordList) {
    const patterns = (word) =>
        [...word].map((_, i) => word.slice(0, i) + "*" + word.slice(i + 1));

    const groups = new Map();
    for (const word of wordList) {
        for (const pattern of patterns(word)) {
            if (!groups.has(pattern)) groups.set(pattern, []);
            groups.get(pattern).push(word);
        }
    }

    const seen = new Set([beginWord]);
    let level = [beginWord];
    for (let length = 1; level.length > 0; length++) {
        if (level.includes(endWord)) return length;
        const next = [];
        for (const pattern of level.flatMap(patterns)) {
            for (const other of groups.get(pattern) ?? []) {
                if (seen.has(other)) continue;
                seen.add(other);
                next.push(other);
            }
            groups.delete(pattern); // So that each group is read once.
        }
        level = next;
    }
    return 0;
}
