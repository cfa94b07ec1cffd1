/**
 * @param {number[]} piles
 * @param {number} h
 * @return {number}
 */
function minEatingSpeed(piles, h) {
    let low = 1, high = Math.max(...piles);
    while (low < high) {
        const speed = Math.floor((low + high) / 2);
        let hours = 0;
        // Rounds up: the last few bananas take a whole hour.
        for (const pile of piles) hours += Math.ceil(pile / speed);
        if (hours <= h) {
            high = speed;
        } else {
            low = speed + 1;
        }
    }
    return low;
}
