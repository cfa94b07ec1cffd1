/**
 * @param {string[]} strs
 * @return {string[][]}
 */
function groupAnagrams(strs) {
    const a = "a".charCodeAt(0);
    const groups = new Map();
    for (const word of strs) {
        const counts = new Array(26).fill(0);
        for (const letter of word) counts[letter.charCodeAt(0) - a]++;
        // A map compares arrays by identity, so the key must be text.
        const key = counts.join(",");
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key).push(word);
    }
    return [...groups.values()];
}
