class Solution {
    public int lastStoneWeight(int[] stones) {
        // The reversed order puts the largest item on top.
        PriorityQueue<Integer> heap =
                new PriorityQueue<>(Comparator.reverseOrder());
        for (int stone : stones) heap.add(stone);
        while (heap.size() > 1) {
            int first = heap.poll(), second = heap.poll();
            if (first != second) heap.add(first - second);
        }
        return heap.isEmpty() ? 0 : heap.peek();
    }
}
