class Solution {
    public int[] unusedSeats(int[] seats) {
        for (int value : seats) {
            // The size is the data, and the sign is the mark.
            int slot = Math.abs(value) - 1;
            seats[slot] = -Math.abs(seats[slot]);
        }
        return IntStream.rangeClosed(1, seats.length)
                .filter(seat -> seats[seat - 1] > 0)
                .toArray();
    }
}
