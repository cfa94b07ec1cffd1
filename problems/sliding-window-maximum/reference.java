class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        // Indexes whose numbers decrease, so the maximum is at the front.
        Deque<Integer> window = new ArrayDeque<>();
        int[] maximums = new int[nums.length - k + 1];
        for (int i = 0; i < nums.length; i++) {
            // An older number that is no larger is never needed again.
            while (!window.isEmpty() && nums[window.getLast()] <= nums[i]) {
                window.removeLast();
            }
            window.addLast(i);
            if (window.getFirst() == i - k) window.removeFirst();
            if (i + 1 >= k) maximums[i + 1 - k] = nums[window.getFirst()];
        }
        return maximums;
    }
}
