class Solution {
    public int[][] kClosest(int[][] points, int k) {
        // The farthest point kept is on top, ready to leave.
        PriorityQueue<int[]> heap = new PriorityQueue<>(
                (a, b) -> Integer.compare(squared(b), squared(a)));
        for (int[] point : points) {
            heap.add(point);
            if (heap.size() > k) heap.poll();
        }
        return heap.toArray(new int[0][]);
    }

    private int squared(int[] point) {
        return point[0] * point[0] + point[1] * point[1];
    }
}
