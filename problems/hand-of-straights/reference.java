class Solution {
    public boolean isNStraightHand(int[] hand, int groupSize) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int card : hand) counts.merge(card, 1, Integer::sum);
        Arrays.sort(hand);
        for (int first : hand) {
            if (counts.get(first) == 0) continue;
            // The smallest card left must start a straight.
            for (int card = first; card < first + groupSize; card++) {
                int count = counts.getOrDefault(card, 0);
                if (count == 0) return false;
                counts.put(card, count - 1);
            }
        }
        return true;
    }
}
