class Solution {
    public int[] recordSums(int[] data) {
        List<Integer> sums = new ArrayList<>();
        // i always points at a length, never inside a record.
        int i = 0;
        while (i < data.length) {
            int start = i + 1, end = start + data[i];
            if (end > data.length) break;
            int sum = 0;
            for (int j = start; j < end; j++) sum += data[j];
            sums.add(sum);
            i = end;
        }
        return sums.stream().mapToInt(Integer::intValue).toArray();
    }
}
