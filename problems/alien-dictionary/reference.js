/**
 * @param {string[]} words
 * @return {string}
 */
function alienOrder(words) {
    const later = new Map();
    // For each letter, how many rules still hold it back.
    const waiting = new Map();
    for (const word of words) {
        for (const letter of word) {
            later.set(letter, []);
            waiting.set(letter, 0);
        }
    }
    for (let i = 1; i < words.length; i++) {
        const first = words[i - 1], second = words[i];
        const shared = Math.min(first.length, second.length);
        // Only the first difference says anything.
        let at = 0;
        while (at < shared && first[at] === second[at]) at++;
        if (at < shared) {
            later.get(first[at]).push(second[at]);
            waiting.set(second[at], waiting.get(second[at]) + 1);
        } else if (first.length > second.length) {
            return "";
        }
    }

    const letters = [...later.keys()];
    const order = letters.filter((letter) => waiting.get(letter) === 0);
    // The order is also the queue: it grows as it is read.
    for (const letter of order) {
        for (const next of later.get(letter)) {
            waiting.set(next, waiting.get(next) - 1);
            if (waiting.get(next) === 0) order.push(next);
        }
    }
    return order.length === letters.length ? order.join("") : "";
}
