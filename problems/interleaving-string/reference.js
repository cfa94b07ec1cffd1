/**
 * @param {string} s1
 * @param {string} s2
 * @param {string} s3
 * @return {boolean}
 */
function isInterleave(s1, s2, s3) {
    if (s1.length + s2.length !== s3.length) return false;
    // fits[j]: can i letters of s1 and j of s2 build the start of s3?
    const fits = new Array(s2.length + 1).fill(false);
    for (let i = 0; i <= s1.length; i++) {
        for (let j = 0; j <= s2.length; j++) {
            const fromS1 = i > 0 && fits[j] && s1[i - 1] === s3[i + j - 1];
            const fromS2 = j > 0 && fits[j - 1] && s2[j - 1] === s3[i + j - 1];
            fits[j] = fromS1 || fromS2 || i + j === 0;
        }
    }
    return fits[s2.length];
}
