/**
 * @param {string} s
 * @param {string[]} wordDict
 * @return {boolean}
 */
function wordBreak(s, wordDict) {
    const words = new Set(wordDict);
    const longest = Math.max(...wordDict.map((word) => word.length));
    // splits[end]: can the first `end` letters be cut into words?
    const splits = new Array(s.length + 1).fill(false);
    splits[0] = true;
    for (let end = 1; end <= s.length; end++) {
        for (let start = Math.max(0, end - longest); start < end; start++) {
            if (splits[start] && words.has(s.slice(start, end))) {
                splits[end] = true;
                break;
            }
        }
    }
    return splits[s.length];
}
