class Solution {
    public int bestAlternatingSum(int[] nums) {
        // The best totals with an even or an odd number of items taken.
        // MIN_VALUE / 2 means impossible, and is safe to subtract from.
        int even = 0, odd = Integer.MIN_VALUE / 2;
        for (int num : nums) {
            // Taking the item changes the state. Skipping it does not.
            int toEven = odd - num, toOdd = even + num;
            even = Math.max(even, toEven);
            odd = Math.max(odd, toOdd);
        }
        return Math.max(even, odd);
    }
}
