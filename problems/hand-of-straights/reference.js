/**
 * @param {number[]} hand
 * @param {number} groupSize
 * @return {boolean}
 */
function isNStraightHand(hand, groupSize) {
    const counts = new Map();
    for (const card of hand) counts.set(card, (counts.get(card) ?? 0) + 1);
    hand.sort((a, b) => a - b);
    for (const first of hand) {
        if (counts.get(first) === 0) continue;
        // The smallest card left must start a straight.
        for (let card = first; card < first + groupSize; card++) {
            const count = counts.get(card) ?? 0;
            if (count === 0) return false;
            counts.set(card, count - 1);
        }
    }
    return true;
}
