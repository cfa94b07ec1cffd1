/**
 * @param {string} s
 * @return {number}
 */
function numDecodings(s) {
    // The readings of the prefixes that end two digits and one digit back.
    let earlier = 0, ways = 1;
    let previous = "";
    for (const digit of s) {
        const code = Number(previous + digit);
        const asSingle = digit !== "0" ? ways : 0;
        const asPair = code >= 10 && code <= 26 ? earlier : 0;
        [earlier, ways] = [ways, asSingle + asPair];
        previous = digit;
    }
    return ways;
}
