class Solution {
    public int findKthLargest(int[] nums, int k) {
        // The k largest so far, with the smallest of them on top.
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        for (int num : nums) {
            heap.add(num);
            if (heap.size() > k) heap.poll();
        }
        return heap.peek();
    }
}
