/**
 * @param {number[]} first
 * @param {number[]} second
 * @return {number}
 */
function minutesOnShiftTogether(first, second) {
    // From the later arrival to the earlier departure, if they come in
    // that order.
    const start = Math.max(first[0], second[0]);
    const end = Math.min(first[1], second[1]);
    return Math.max(0, end - start);
}
