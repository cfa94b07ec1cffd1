/**
 * @param {string[]} strs
 * @return {string}
 */
function encode(strs) {
    return strs.map((text) => `${text.length}#${text}`).join("");
}

/**
 * @param {string} s
 * @return {string[]}
 */
function decode(s) {
    const strs = [];
    let start = 0;
    while (start < s.length) {
        // `start` is always at a length, so the next "#" is not data.
        const mark = s.indexOf("#", start);
        const end = mark + 1 + Number(s.slice(start, mark));
        strs.push(s.slice(mark + 1, end));
        start = end;
    }
    return strs;
}
