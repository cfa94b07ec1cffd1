class Solution {
    public int trimTallestHedges(int[] heights, int cuts) {
        // A heap built from a list takes only O(n), but it always gives
        // its smallest item first, so the heights are stored negated.
        List<Integer> negated = new ArrayList<>();
        for (int height : heights) negated.add(-height);
        PriorityQueue<Integer> heap = new PriorityQueue<>(negated);
        for (int cut = 0; cut < cuts; cut++) {
            int tallest = -heap.poll();
            heap.add(-(tallest / 2));
        }
        int total = 0;
        for (int item : heap) total -= item;
        return total;
    }
}
