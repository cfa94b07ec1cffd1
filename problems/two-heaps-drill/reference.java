class Solution {
    public int[] lowestThirdSums(int[] nums) {
        Queue<Integer> low = new PriorityQueue<>(Comparator.reverseOrder());
        Queue<Integer> high = new PriorityQueue<>();
        int total = 0;
        int[] sums = new int[nums.length];
        for (int i = 0; i < nums.length; i++) {
            // Order: only the largest of low crosses to high.
            low.add(nums[i]);
            total += nums[i] - low.peek();
            high.add(low.poll());
            // Size: low takes one back if it is too small.
            if (low.size() < (i + 1) / 3) {
                total += high.peek();
                low.add(high.poll());
            }
            sums[i] = total;
        }
        return sums;
    }
}
