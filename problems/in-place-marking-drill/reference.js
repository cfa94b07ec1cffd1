/**
 * @param {number[]} seats
 * @return {number[]}
 */
function unusedSeats(seats) {
    for (const value of seats) {
        // The size is the data, and the sign is the mark.
        const slot = Math.abs(value) - 1;
        seats[slot] = -Math.abs(seats[slot]);
    }
    const unused = [];
    for (let i = 0; i < seats.length; i++) {
        if (seats[i] > 0) unused.push(i + 1);
    }
    return unused;
}
