/**
 * @param {number[]} rates
 * @param {number} budget
 * @return {number}
 */
function longestHotelStay(rates, budget) {
    let left = 0, total = 0, longest = 0;
    for (let right = 0; right < rates.length; right++) {
        total += rates[right];
        // This may empty the window, whose total of 0 always fits.
        while (total > budget) {
            total -= rates[left];
            left++;
        }
        longest = Math.max(longest, right - left + 1);
    }
    return longest;
}
