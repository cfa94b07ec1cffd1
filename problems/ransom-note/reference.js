/**
 * @param {string} ransomNote
 * @param {string} magazine
 * @return {boolean}
 */
function canConstruct(ransomNote, magazine) {
    // The unused copies of each letter.
    const stock = new Array(26).fill(0);
    const a = "a".charCodeAt(0);
    for (const letter of magazine) stock[letter.charCodeAt(0) - a]++;
    for (const letter of ransomNote) {
        const index = letter.charCodeAt(0) - a;
        if (stock[index] === 0) return false;
        stock[index]--;
    }
    return true;
}
