/**
 * @param {number[]} dials
 * @param {number} rounds
 * @return {number[]}
 */
function dialsAfterRounds(dials, rounds) {
    for (let round = 0; round < rounds; round++) {
        // From the right, so that the left neighbour still holds its old
        // number.
        for (let i = dials.length - 1; i > 0; i--) {
            dials[i] = (dials[i] + dials[i - 1]) % 1000;
        }
    }
    return dials;
}
