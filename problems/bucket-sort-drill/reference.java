class Solution {
    public int[] orderByAge(int[] ages) {
        // The keys 0 to 120 need 121 buckets, each a separate list.
        List<List<Integer>> buckets = new ArrayList<>();
        for (int age = 0; age <= 120; age++) buckets.add(new ArrayList<>());
        for (int i = 0; i < ages.length; i++) buckets.get(ages[i]).add(i);
        int[] order = new int[ages.length];
        int next = 0;
        for (List<Integer> bucket : buckets) {
            for (int i : bucket) order[next++] = i;
        }
        return order;
    }
}
